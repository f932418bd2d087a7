// What holds a game up, each with the way out beside it.

import { withShortNames } from "../boards/cloth.js";
import { h } from "../lib/dom.js";
import { rulesInWords } from "../lib/options.js";
import { act, busy, handOf } from "./hand.js";
import { rematch } from "./next-game.js";
import { showPerson } from "./person.js";
import { ask, gameOf, isHost, isRunning, mySeats, personOf, table } from "./session.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Play } from "../lib/types.js" */

const STALEMATE = 3;

/** @param {string} text @param {Child[]} ways */
const trouble = (text, ...ways) =>
  h(
    ".aside",
    { role: "status" },
    h("p", withShortNames(text, table.state.play?.players ?? [])),
    ways,
  );

/** @param {string} label @param {() => unknown} onclick */
const way = (label, onclick) => h("button", { onclick, "aria-disabled": busy() }, label);

/** Only the most pressing, so that the board keeps its room. */
export function troubles() {
  const { play } = table.state;
  return (
    absentHost() ||
    (play && isRunning() && (undoAsked(play) || absentMover(play) || stalemate(play)))
  );
}

function absentHost() {
  const me = personOf(table.me?.id);
  if (!table.state.host.replaceable || !me || me.watching || isHost()) return null;
  return trouble(
    "The host is away.",
    way("Take over as host", () => ask("/host", {})),
  );
}

/** @param {Play} play */
function absentMover(play) {
  const { turn, away } = table.state;
  const awaited = play.waiting.length ? play.waiting : [play.players.indexOf(turn ?? "")];
  const absent = awaited
    .map((seat) => personOf(play.seats[seat]))
    .find((one) => one && away.includes(one.id));
  if (!absent || !isHost() || absent.id === table.me?.id || play.dice === "real") return null;
  return trouble(
    `${absent.name} is away.`,
    way("Hand the seat on", () => showPerson(absent.id)),
  );
}

/** @param {Play} play */
function undoAsked(play) {
  const { undo_asked: asker, players } = play;
  if (asker === null) return null;
  /** @param {number} seat @param {boolean} agree */
  const answer = (seat, agree) => () =>
    act(({ seq }) => ask("/undo", { seq, player: players[seat], agree }));
  const mine = mySeats(play);
  const other = mine.find((seat) => seat !== asker);
  return trouble(
    `${players[asker]} asks to undo.`,
    other === undefined
      ? mine.includes(asker) && way("Withdraw", answer(asker, false))
      : [way("Refuse", answer(other, false)), way("Agree", answer(other, true))],
  );
}

/** @param {Play} play */
function stalemate(play) {
  const hand = handOf(play);
  if (play.repeats < STALEMATE || !(hand.seats.length || isHost())) return null;
  const seat = hand.seats.find((mine) => hand.moves(mine).includes("draw"));
  const cure = gameOf(table.state.game).advice?.rules ?? {};
  const untried = Object.entries(cure).some(([name, value]) => play.rules[name] !== value);
  const again = () => act(() => ask("/abandon", {}).then(() => rematch(cure)));
  const suggestion = trouble(
    `This position has come round ${play.repeats} times.`,
    seat !== undefined && way("Offer a draw", () => hand.play(seat, "draw")),
    untried &&
      (isHost()
        ? way(`Rematch with ${rulesInWords(cure)}`, again)
        : h("small", `Or ask the host for a rematch with ${rulesInWords(cure)}.`)),
  );
  return h(".suggestion", suggestion);
}
