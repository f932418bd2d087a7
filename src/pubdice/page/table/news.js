// Telling what has happened: the log, notices, the screen reader's line, and a nudge at one's turn.

import { h, redraw } from "../lib/dom.js";
import { notify } from "../lib/sheets.js";
import { recall } from "../lib/storage.js";
import { noteVisit } from "../lib/visits.js";
import { listed } from "../lib/words.js";
import { ask, gameOf, mySeats, onState, table } from "./session.js";

/** @import { State, Step } from "../lib/types.js" */

const LOG_LENGTH = 40;
/** @type {Step[]} */
let steps = [];
let spoken = { key: 0, text: "" };
/** @type {AudioContext | undefined} */
let audio;

/** The latest moves, newest first. */
export const log = () =>
  h("ol.log.plain", steps.map(({ index, text }) => h("li", { key: index }, text)).reverse());

/** A new element each time, so that the same words twice are spoken twice. */
export const speech = () => h("p.unseen", { key: `spoken ${spoken.key}` }, spoken.text);

/** A state holds only a few moves, so after a gap the log is filled. @param {number} game @param {number} first */
async function recallEarlier(game, first) {
  const start = Math.max(1, first - LOG_LENGTH);
  const route = `/games/${game}/steps?start=${start}&count=${first - start + 1}`;
  /** @type {{ frames: { step: Step }[] }} */
  const { frames } = await ask(route).catch(() => ({ frames: [] }));
  if (table.state.play?.number !== game || steps[0]?.index !== first) return;
  steps = [...frames.map(({ step }) => step), ...steps];
  redraw();
}

/** @param {State} before */
function tell(before) {
  const { play, seq, turn, notices, game } = table.state;
  const fresh = before.notices
    ? notices.filter(({ id }) => id > (before.notices.at(-1)?.id ?? 0))
    : [];
  for (const { kind, text } of fresh) {
    const known = kind === "hint" && document.querySelector("dialog") && isMyTurn(table.state);
    if (!known) notify(text);
  }
  if (!play) return;
  const sameGame = play.number === before.play?.number;
  const first = play.steps[0]?.index ?? 0;
  const rewritten = fresh.some(({ kind }) => kind === "correct" || kind === "person");
  const joins = sameGame && !rewritten && first <= (before.play?.length ?? 0);
  steps = [...steps.filter(({ index }) => joins && index < first), ...play.steps].slice(
    -LOG_LENGTH,
  );
  if (first > 0 && !joins) recallEarlier(play.number, first);
  if (!before.notices || seq === before.seq) return;
  if (!sameGame && !table.state.over) notify(`${gameOf(game).name} begins.`);
  const moves = play.steps.filter(
    ({ index }) => index >= (sameGame ? (before.play?.length ?? 0) : 0),
  );
  const next = turn && (turn !== before.turn || !sameGame) && `${turn}'s turn.`;
  const parts = [...moves.map(({ text }) => text), play.result ?? next];
  spoken = { key: seq, text: parts.filter(Boolean).join(" ") };
}

/** @param {State} state */
const isMyTurn = ({ play, turn }) =>
  Boolean(play && turn && mySeats(play).includes(play.players.indexOf(turn)));

/** Two soft notes and a buzz, when the turn comes here from elsewhere. @param {State} before */
function nudge(before) {
  const { game, people } = table.state;
  const name = gameOf(game)?.name ?? "A table";
  document.title = `${isMyTurn(table.state) ? "Your turn · " : ""}${name} · pubdice`;
  if (
    table.me &&
    !table.bigScreen &&
    (game !== before.game || people.length !== before.people?.length)
  ) {
    noteVisit(table.id, {
      about: people.length ? `${name}: ${listed(people.map((one) => one.name))}` : name,
    });
  }
  // A browser allows neither sound nor buzz before the first touch.
  if (!audio || recall("muted", false) || !isMyTurn(table.state) || isMyTurn(before)) return;
  navigator.vibrate?.(120);
  chime(audio, 660, 0);
  chime(audio, 880, 0.12);
}

/** @param {AudioContext} audio @param {number} frequency @param {number} delay */
function chime(audio, frequency, delay) {
  const start = audio.currentTime + delay;
  const [note, volume] = [
    new OscillatorNode(audio, { frequency }),
    new GainNode(audio, { gain: 0 }),
  ];
  volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
  note.connect(volume).connect(audio.destination);
  note.start(start);
  note.stop(start + 0.4);
}

export function followNews() {
  onState(tell);
  onState(nudge);
  addEventListener("click", () => {
    if (recall("muted", false) || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}
