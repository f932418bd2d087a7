// The code and link that bring somebody to the table.

import { h } from "../lib/dom.js";
import { notify } from "../lib/sheets.js";
import { isHost, table } from "./session.js";

/** @import { Invite } from "../lib/types.js" */

/** Plain HTTP has no clipboard object, but the older command works everywhere. @param {MouseEvent} event */
function copyLink(event) {
  const link = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector(".link");
  if (link) getSelection()?.selectAllChildren(link);
  notify(
    document.execCommand("copy")
      ? "The link is copied."
      : "The link is selected. Copy it from there.",
  );
}

/** A code to scan and its link, or why there can be none. @param {Invite} invite */
export function invitation({ link, qr, advice }, caption = "Scan to join") {
  if (!link)
    return h(".invitation.note", h("b", "Phones cannot reach this table yet"), h("p", advice));
  return h(
    ".invitation",
    qr && h("img", { src: qr, alt: "QR code of the link" }),
    h("b", caption),
    h("small.link", link),
    !table.bigScreen && h("button", { onclick: copyLink }, "Copy the link"),
  );
}

/** The table's own invitation, which a closed table withdraws. */
export function tableInvitation() {
  if (!table.state.settings.closed) return invitation(table.invite);
  return h(
    ".invitation.note",
    h("b", "This table is closed"),
    h(
      "p",
      isHost()
        ? "Open it in the menu to let newcomers sit down."
        : "Only the host can seat newcomers.",
    ),
  );
}
