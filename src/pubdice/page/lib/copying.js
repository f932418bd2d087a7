// Copying a link that is on show.

/**
 * Copy the link beside a pressed button, and say how that went. Plain HTTP has no clipboard object,
 * but the older command works everywhere.
 * @param {MouseEvent} event
 */
export function copyLinkBeside(event) {
  const link = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector(".link");
  if (link) getSelection()?.selectAllChildren(link);
  return document.execCommand("copy")
    ? "The link is copied."
    : "The link is selected. Copy it from there.";
}
