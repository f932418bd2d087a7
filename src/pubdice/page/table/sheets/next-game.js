// The host chooses the next game, and who sits where in it.

import { h } from "../../lib/dom.js";
import { toggle } from "../../lib/fields.js";
import { iconButton } from "../../lib/icons.js";
import { closeSheets, openSheet } from "../../lib/sheets.js";
import { cards } from "../../setup/game-cards.js";
import { setUp } from "../../setup/game-form.js";
import { personName } from "../joining.js";
import { act } from "../sending.js";
import { ask, gameOf, personOf, table } from "../session.js";
import { addPlayer, movedUp } from "./people.js";

/** @import { Game, Rules } from "../../lib/types.js" */

/** Who is to play, in order. Where the first seat matters, the last game's order stays. @param {Game} game */
function usualSeats(game) {
  const { play, people, next } = table.state;
  if (!game.first_seat) return next.slice(0, game.seats.max);
  const sitting = people.filter((person) => !person.watching).map(({ id }) => id);
  const last = play && table.state.game === game.id ? play.seats : [];
  const staying = last.flatMap((id, seat) => {
    const person = personOf(id);
    return person && (!person.watching || seat < game.house_seats) ? person.id : [];
  });
  return [...new Set([...staying, ...sitting])].slice(0, game.seats.max);
}

/** @param {Rules} [rules] */
export function rematch(rules) {
  const game = gameOf(table.state.game);
  const seats = game.house_seats ? usualSeats(game) : undefined;
  return act(() => ask("/games", { rules, ready: true, seats }));
}

export function chooseGame() {
  openSheet("Choose a game", () => cards(table.games, arrange), "baize.wide");
}

/** @param {Game} game */
function arrange(game) {
  const { play } = table.state;
  /** What the host has changed. Anybody else, even a guest who arrives now, plays as usual. */
  const ticks = /** @type {Map<number, boolean>} */ (new Map());
  let order = usualSeats(game);
  const everybody = () => [
    ...new Set([...order.filter(personOf), ...table.state.people.map(({ id }) => id)]),
  ];
  const plays = (/** @type {number} */ id) => ticks.get(id) ?? usualSeats(game).includes(id);

  /** @param {number} id @param {number} at @param {number[]} all */
  function line(id, at, all) {
    const person = /** @type {import("../../lib/types.js").Person} */ (personOf(id));
    const up = () => {
      order = movedUp(all, at);
    };
    return h(
      "li.row.tight",
      { key: id },
      h(
        "label.row.tight.grow",
        toggle(plays(id), (on) => ticks.set(id, on)),
        personName(person),
      ),
      iconButton("up", `Move ${person.name} up`, up, { "aria-disabled": at === 0 }),
    );
  }

  const lineup = () => [
    table.state.people.length > game.seats.max &&
      h("small", `Pick ${game.seating}. The rest watch.`),
    h("ol.plain", everybody().map(line)),
    h(
      "button",
      { type: "button", onclick: () => addPlayer((id) => ticks.set(id, true)) },
      "Add a player or a bot",
    ),
  ];
  const start = async (/** @type {object} */ plan) => {
    await act(() => ask("/games", { ...plan, seats: everybody().filter(plays) }));
    closeSheets(0);
  };
  const rules = play && table.state.game === game.id ? { ...play.rules } : {};
  setUp(game, lineup, start, play ? { dice: play.dice, stake: play.stake, rules } : {});
}
