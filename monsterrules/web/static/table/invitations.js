// The links that let others join.

import { showDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { qrAddress } from "../host/server.js";

/** @param {import("./table.js").TableScreen} table */
export function showInvitations(table) {
  const { origin } = table.about;

  /** @param {string} who @param {string} token */
  function invitation(who, token) {
    const value = (origin ?? location.origin) + table.app.host.transport.address(token);
    const link = h("input", { value, readonly: true, "aria-label": `The link for ${who}` });
    const copy = button("Copy", () => {
      link.select();
      // `navigator.clipboard` is missing from a page that came without https, as on a home network.
      copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    });
    const code =
      origin &&
      h("img", { src: qrAddress(token), alt: `The link for ${who}, for a phone’s camera` });
    return h("li", {}, code, h("div", {}, h("h3", {}, who), link, copy));
  }

  const { spectator } = table.remembered;
  const advice = origin
    ? "Point a phone’s camera at a code, or send the link. Whoever has a player’s link sees their cards."
    : "These links work in another tab of this computer. To let phones join, start the server with --host 0.0.0.0.";
  const guests = table.guests.map(({ seat, token }) => invitation(table.name(seat), token));
  return showDialog("Invite", [
    h("p", {}, advice),
    h(
      "ul",
      { class: "invitations" },
      guests,
      spectator && invitation("Anyone who wants to watch", spectator),
    ),
  ]);
}
