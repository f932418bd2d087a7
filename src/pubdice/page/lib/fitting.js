// Content that is too tall for its box: shrinking it, following the mover, and turning its pages.

const PAGE_MS = 5000;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];
/** Some of a page is seen again on the next, so that no line is only ever seen cut in two. */
const OVERLAP = 0.2;

/** @type {WeakMap<Element, Element | null>} */
const followed = new WeakMap();

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** Let the keyboard scroll a box that overflows. @param {HTMLElement} box */
export function reachableIfScrolling(box) {
  requestAnimationFrame(() => {
    if (overflows(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
}

/** Set `--fit` to the largest scale at which nothing in a box overflows. @param {HTMLElement} box */
export function shrinkToFit(box) {
  for (const scale of SCALES) {
    box.style.setProperty("--fit", `${scale}`);
    if (![box, ...box.querySelectorAll(".paged")].some(overflows)) return;
  }
  // Pages have to be turned anyway, so they may as well be legible.
  box.style.setProperty("--fit", "1");
}

/** Scroll to the mover whenever the turn passes. @param {HTMLElement} box */
export function followMover(box) {
  reachableIfScrolling(box);
  const mover = box.querySelector(".moving, .won");
  if (mover !== followed.get(box) && overflows(box)) {
    const offset = (mover ?? box).getBoundingClientRect().top - box.getBoundingClientRect().top;
    box.scrollTop += offset - box.clientHeight / 2;
  }
  followed.set(box, mover);
}

/** Nobody can scroll a television, so each `.paged` box that overflows turns its own pages. */
export function turnPagesBySelf() {
  setInterval(() => {
    for (const box of [...document.querySelectorAll(".paged")].filter(overflows)) {
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
      box.scrollTop = atEnd ? 0 : box.scrollTop + box.clientHeight * (1 - OVERLAP);
    }
  }, PAGE_MS);
}
