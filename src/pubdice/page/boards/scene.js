// What a board is given, and what it gives back. A board knows no rules: it draws the game's view
// and offers the moves that it is told are open.

/** @import { Child } from "../lib/dom.js" */
/** @import { Frame, Game, Row, Step, Throw } from "../lib/types.js" */

/**
 * @typedef {object} Seat
 * @property {number} at
 * @property {string} name
 * @property {number} score
 * @property {boolean} moving
 * @property {boolean} won
 * @property {boolean} [bot]
 * @property {boolean} [away]
 * @property {boolean} [you]
 *
 * @typedef {object} Hand What this screen can do.
 * @property {number[]} seats The seats that it plays for.
 * @property {(seat: number) => string[]} moves
 * @property {(seat: number, move: string, control?: string) => Promise<void>} play
 * @property {(control?: string) => boolean} busy Whether a control has only just been used.
 * @property {string} position Changes with every move, undo and game.
 * @property {string} match Changes with every table and game.
 *
 * @typedef {object} Board
 * @property {() => Child} emblem The picture on the game's card.
 * @property {(scene: Scene<any>) => Child} draw
 * @property {(scene: Scene<any>, seat: number) => Child} [controls] In place of a button a move.
 * @property {(scene: Scene<any>) => Child} [extras] Under the controls, whoever's turn it is.
 * @property {(scene: Scene<any>) => string} [prompt] What the mover is to do.
 * @property {string} [reserved] A move whose button keeps its place while it is not open, so
 *   that it never appears under a thumb that meant another.
 * @property {(move: string, scene: Scene<any>) => string | false} [label]
 * @property {(move: string, seat: number, seen: any, now: any) => boolean} [stillMeant] Whether
 *   to send a move again after another crossed it, from the view that was seen and the newest.
 */

/**
 * @template [View=any]
 * @typedef {object} Scene
 * @property {Game} game
 * @property {View} view
 * @property {Row[]} rows
 * @property {Seat[]} seats
 * @property {number | null} turn
 * @property {Step | null} step The latest move.
 * @property {Throw | null} thrown The latest throw.
 * @property {boolean} showScores
 * @property {boolean} [markLocked]
 * @property {{ seconds: number, left: number, running: boolean } | null} [clock]
 * @property {Hand} [hand] Missing where a position is only looked at.
 */

/**
 * @param {Game} game
 * @param {string[]} players
 * @param {Frame} frame
 * @param {boolean} uncovered Whether to show even the scores that players are to count themselves.
 * @returns {Scene}
 */
export function sceneOf(game, players, frame, uncovered) {
  return {
    game,
    view: frame.view,
    rows: frame.board,
    seats: players.map((name, at) => ({
      at,
      name,
      score: frame.scores[name],
      moving: name === frame.turn,
      won: frame.winners.includes(name),
    })),
    turn: frame.turn === null ? null : players.indexOf(frame.turn),
    step: frame.step,
    thrown: frame.throw,
    showScores: uncovered || !game.hides_scores,
  };
}
