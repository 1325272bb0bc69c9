// The form's fields for a game's settings. The host describes them, so none is named here.

import { h } from "../dom.js";
import { fileField, readUpload } from "./files.js";

/** @import { NewGame, Setting, Upload } from "../messages.js" */

const FLAG = [
  { value: false, text: "No" },
  { value: true, text: "Yes" },
];

/** The values to pick from, if the setting is not typed. @param {Setting} setting */
const choicesOf = ({ kind, choices }) => (kind === "flag" ? FLAG : choices);

/**
 * A setting's field, under its label and its help.
 * @param {Setting} setting
 * @param {Record<string, Upload>} uploads The files chosen so far, by field.
 * @param {() => void} onUpload
 */
export function settingField(setting, uploads, onUpload) {
  const { name, label, help, kind } = setting;
  return h(
    "div",
    { class: "setting" },
    h("label", { for: name }, h("strong", {}, label), h("small", {}, help)),
    kind === "file" ? fileField(name, uploads, onUpload) : valueField(setting),
  );
}

/** @param {Setting} setting */
function valueField(setting) {
  const { name, kind, default: usual } = setting;
  const options = choicesOf(setting)?.map(({ value, text }) =>
    h("option", { value: `${value}`, selected: value === usual }, text),
  );
  return options
    ? h("select", { name, id: name }, options)
    : h("input", { name, id: name, type: kind, placeholder: usual });
}

/**
 * The settings that have been filled in, as the host takes them.
 * @param {Setting[]} settings
 * @param {FormData} data
 */
export async function readSettings(settings, data) {
  /** @type {NewGame["settings"]} */
  const given = {};
  for (const setting of settings) {
    const { name, kind } = setting;
    const entry = data.get(name);
    if (entry instanceof File) {
      if (entry.name) given[name] = await readUpload(name, entry);
    } else if (entry?.trim()) {
      const chosen = choicesOf(setting)?.find(({ value }) => `${value}` === entry);
      given[name] = chosen?.value ?? (kind === "number" ? Number(entry) : entry);
    }
  }
  return given;
}
