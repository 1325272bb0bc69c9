// The form's fields for an owner's files. A browser forgets a chosen file on a reload, so the
// form keeps each file's contents, and puts them back.

import { icon } from "../art.js";
import { button, h } from "../dom.js";
import { Refused } from "../host/host.js";

/** @import { Upload } from "../messages.js" */

const MAX_FILE = 1_000_000;

/**
 * @param {string} name
 * @param {Record<string, Upload>} uploads The files chosen so far, by field. It is kept up to date.
 * @param {() => void} onChange
 */
export function fileField(name, uploads, onChange) {
  const input = h("input", { name, id: name, type: "file", onchange: keep });
  const remove = button(icon("close"), () => ((input.value = ""), keep()), {
    class: "round",
    "aria-label": `Do without the ${name} file`,
  });

  async function keep() {
    const file = input.files?.[0];
    remove.hidden = !file;
    // A file that cannot be read is reported when the form is sent.
    const upload = file && (await readUpload(name, file).catch(() => null));
    if (upload) uploads[name] = upload;
    else delete uploads[name];
    onChange();
  }

  const earlier = uploads[name];
  remove.hidden = !earlier;
  if (earlier) {
    const bytes = Uint8Array.from(atob(earlier.base64), (byte) => byte.charCodeAt(0));
    const chosen = new DataTransfer();
    chosen.items.add(new File([bytes], earlier.name));
    input.files = chosen.files;
  }
  return h("span", { class: "file" }, input, remove);
}

/**
 * A file as the host takes it.
 * @param {string} name The field's.
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export async function readUpload(name, file) {
  const refused = (/** @type {string} */ fault) =>
    new Refused({ text: `${file.name} ${fault}`, field: `settings.${name}` });
  if (file.size > MAX_FILE) throw refused("is over the limit of 1 MB.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw refused("has changed or gone. Choose it again.");
  });
  const text = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return { name: file.name, base64: btoa(text) };
}
