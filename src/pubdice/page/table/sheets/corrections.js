// Putting right a wrong entry, however far back, in a game with real dice.

import { h } from "../../lib/dom.js";
import { input } from "../../lib/fields.js";
import { loading } from "../../lib/loading.js";
import { closeSheets, confirmThat, openSheet } from "../../lib/sheets.js";
import { counted } from "../../lib/words.js";
import { facePad } from "../face-pad.js";
import { ask, isHost, mySeats, personOf, table } from "../session.js";

/** @import { Frame, Play, Step } from "../../lib/types.js" */

const PAGE = 100;

export function showCorrections() {
  const play = /** @type {Play} */ (table.state.play);
  /** @param {Step} step */
  const mayCorrect = ({ seat }) =>
    isHost() ? !personOf(play.seats[seat])?.bot : mySeats(play).includes(seat);
  /** @param {Step} step */
  const line = (step) =>
    h(
      "li",
      h(
        "button.line",
        { disabled: !mayCorrect(step), onclick: () => correct(step) },
        h("small", step.index + 1),
        step.text,
      ),
    );

  /** The moves up to the `last`, newest first. @param {number} last */
  function page(last) {
    const start = Math.max(1, last - PAGE + 1);
    /** @type {(() => import("../../lib/dom.js").Child) | undefined} */
    let earlier;
    const more = () => {
      earlier = page(start - 1);
    };
    return loading(
      () => ask(`/games/${play.number}/steps?start=${start}&count=${last - start + 1}`),
      (/** @type {{ frames: Frame[] }} */ { frames }) => [
        h("ol.plain", frames.flatMap(({ step }) => (step ? line(step) : [])).reverse()),
        earlier ? earlier() : start > 1 && h("button", { onclick: more }, "Earlier moves"),
      ],
    );
  }
  openSheet("Which move was wrong?", page(play.length));
}

/** @param {Step} step */
function correct(step) {
  let typed = step.move;
  const type = (/** @type {string} */ text) => {
    typed = text;
  };
  /** @type {number[]} */
  const faces = [];
  const retap = (/** @type {number} */ face) =>
    faces.push(face) === step.faces.length &&
    propose(step, [step.move.split(" ")[0], ...faces.splice(0)].join(" "));
  openSheet(`Correct move ${step.index + 1}`, () => [
    h("p.note", step.text),
    step.faces.length > 0 && [
      h("b", "Tap what was really rolled"),
      h(
        ".actions",
        facePad(faces, step.faces.length, retap, () => faces.pop()),
      ),
    ],
    h(
      "form.row.tight.ends",
      { onsubmit: () => propose(step, typed) },
      h(
        "label.stack.grow",
        step.faces.length ? "Or type the move" : "Type the right move",
        input(typed, type, { autocapitalize: "off" }),
      ),
      h("button.whole", "Correct"),
    ),
  ]);
}

/** Later moves that no longer fit are shown before they are dropped. @param {Step} step @param {string} move */
async function propose({ index }, move) {
  const correction = { seq: table.state.seq, index, move };
  const apply = () => ask("/corrections", correction);
  /** @type {{ dropped: Step[], dropped_count: number }} */
  const { dropped, dropped_count } = await ask("/corrections", { ...correction, preview: true });
  if (!dropped_count) return apply().then(() => closeSheets(0));
  const lost = h(
    "ol.plain.note",
    dropped.map((step) => h("li", `${step.index + 1}. ${step.text}`)),
  );
  const consequence = [
    h("p", `After “${move}”, ${counted(dropped_count, "later move")} would no longer fit:`),
    lost,
  ];
  confirmThat("Drop these moves?", consequence, "Correct and drop them", apply);
}
