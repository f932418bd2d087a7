"""What a table looks like from outside, as values that JSON can hold. No key is ever in it."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from itertools import chain
from typing import Any

import orjson

from pubdice.core.board import Row
from pubdice.core.match import Match
from pubdice.core.move import FACES, Move
from pubdice.evening.log import Data
from pubdice.evening.standings import debts, ranked
from pubdice.evening.table import Table
from pubdice.evening.table_game import Play, latest_throw

_LATEST_STEPS = 5
_ABANDONED = "The game was left unfinished."
_GATHERING: Data = {
    "game": None,
    "over": False,
    "winners": [],
    "turn": None,
    "scores": {},
    "moves": {},
    "play": None,
}


def as_json(value: object) -> bytes:
    # A game's view may hold sets and named tuples, which orjson leaves to `default`.
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS)


def members(value: Data) -> bytes:
    """An object's JSON without its braces, to be joined with others."""
    return as_json(value)[1:-1]


class Picture:
    """A table's state as JSON. What a move leaves alone is not drawn again."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._era: tuple[int, bool] | None = None
        self._still = b""
        self._steps: deque[bytes] = deque(maxlen=_LATEST_STEPS)
        self._told = 0

    def draw(self, reachable_since: int) -> bytes:
        """The state's members, without the braces around them."""
        table, play = self._table, self._table.play
        if play is None:
            gathering = {"seq": table.seq, "version": table.version, **_GATHERING}
            return members({**gathering, **_evening(table)})
        if self._era != (era := (table.news, play.over)):
            self._begin(era, play)
        match = play.match
        length = len(match.history)
        for index in range(max(self._told, length - _LATEST_STEPS), length):
            self._steps.append(as_json(step(match, index)))
        self._told = length
        outer, inner = map(members, _position(table, play, reachable_since))
        return b'%s,%s,%s,"steps":[%s]}' % (outer, self._still, inner, b",".join(self._steps))

    def _begin(self, era: tuple[int, bool], play: Play) -> None:
        """Draw what stays the same until the game ends, or something other than a move happens."""
        table = self._table
        game = {"game": play.game.id, "over": play.over, "winners": play.match.winners}
        nobody: Sequence[object] = [None] * len(play.match.players)
        still = {
            **_setup(play),
            **_ending(play),
            "seats": play.seats or nobody,
            "waiting": [] if play.over else play.waiting,
            "hints": table.hints,
        }
        # "play" is left open, for `draw` to finish.
        self._still = b'%s,"play":{%s' % (members({**game, **_evening(table)}), members(still))
        self._era, self._told = era, 0
        self._steps.clear()


def _position(table: Table, play: Play, reachable_since: int) -> tuple[Data, Data]:
    """What changes with a move: at the top of the state, and in its "play"."""
    match, game, state = play.match, play.game, play.match.state
    halted, seconds = play.over or play.waiting, game.turn_seconds
    moves: Data = {}
    throws: Data = {}
    for seat, name in enumerate(match.players):
        moves[name], dice = _spelt(() if halted else tuple(game.moves(state, seat)))
        throws.update(dice)
    outer = {
        "seq": table.seq,
        "version": table.version,
        "turn": None if play.abandoned else match.turn,
        "scores": match.scores,
        "moves": moves,
    }
    inner = {
        "length": len(match.history),
        "throws": throws,
        "clock": seconds and {"seconds": seconds, "deadline": play.deadline(reachable_since)},
        "paused": play.paused,
        "undo": sorted(play.undo_points),
        "undo_asked": play.undo_asked,
        "repeats": play.repeats,
        **_board(match, state, play.throw),
    }
    return outer, inner


@lru_cache(maxsize=1024)
def _spelt(moves: tuple[Move, ...]) -> tuple[list[str], dict[str, int]]:
    """Open moves as text, and how many dice the throws among them take."""
    return [*map(str, moves)], {str(move): move.dice for move in moves if move.dice}


def step(match: Match, index: int) -> Data:
    seat, move, before, _ = match.history[index]
    told = {"text": match.tell(index), "view": match.game.view_move(before, seat, move)}
    return {"index": index, "seat": seat, "move": str(move), "faces": move.faces, **told}


def summary(play: Play) -> Data:
    """A game, for the list of the evening's games."""
    outcome = {**play.match.summary(), "over": play.over, "length": len(play.history)}
    del outcome["turn"]
    return {**outcome, **_setup(play), **_ending(play)}


def frames(match: Match, start: int, count: int) -> list[Data]:
    """The positions after `start` moves and on, for stepping through a game."""
    game, names, history = match.game, match.players, match.history
    throw, found = latest_throw(match, min(start, len(history))), []
    for at in range(start, min(start + count, len(history) + 1)):
        state = history[at - 1].after if at else game.start(len(names))
        if at and history[at - 1].move.faces:
            throw = at - 1
        over = state.turn is None
        found.append(
            {
                "at": at,
                "step": step(match, at - 1) if at else None,
                "turn": None if over else names[state.turn],
                "over": over,
                "winners": match.winners if over else [],
                "result": match.result if over else None,
                "scores": dict(zip(names, game.scores(state), strict=True)),
                **_board(match, state, throw),
            }
        )
    return found


def preview(play: Play, index: int, move: str) -> Data:
    """What a correction would do to the later moves."""
    _, kept = play.corrected(index, move)
    dropped = sorted(set(range(index + 1, len(play.history))).difference(kept))
    return {
        "kept": len(kept),
        "dropped": [step(play.match, later) for later in dropped[:100]],
        "dropped_count": len(dropped),
    }


def record(table: Table, play: Play) -> Match:
    """A game as it stands, with the notes that let `pubdice play --resume` go on from it."""
    match = play.match.copy()
    if play.real_dice:
        match.notes["dice"] = "real"
    if not play.over:
        bots = zip(match.players, table.bots, strict=True)
        match.bot_notes = [f"{name}: {bot}" for name, bot in bots if bot]
    return match


def faces(plays: Iterable[Play]) -> list[int]:
    """How often each face was thrown at this table. An uploaded record's throws were not."""
    thrown = (step.move.faces for play in plays for step in play.history[play.uploaded :])
    counts = Counter(chain.from_iterable(thrown))
    return [counts[face] for face in FACES]


def _evening(table: Table) -> Data:
    standings, name = table.standings, table.people.name
    return {
        "id": table.id,
        "people": [asdict(person) for person in table.people.present],
        "next": table.rotated,
        "settings": table.settings,
        "standings": [
            {
                "id": person,
                "name": name(person),
                "played": standings[person].played,
                "wins": float(standings[person].wins),
                "tokens": float(standings[person].tokens),
            }
            for person in ranked(standings)
        ],
        "debts": [
            {"from": name(debtor), "to": name(creditor), "tokens": float(tokens)}
            for debtor, creditor, tokens in debts(standings)
        ],
        "notices": [notice._asdict() for notice in table.notices],
    }


def _setup(play: Play) -> Data:
    return {
        "number": play.number,
        "players": play.match.players,
        "rules": play.game.rules,
        "dice": "real" if play.real_dice else "virtual",
        "stake": play.stake,
    }


def _ending(play: Play) -> Data:
    result = _ABANDONED if play.abandoned else play.match.result
    return {"result": result, "abandoned": play.abandoned}


def _board(match: Match, state: Any, throw: int | None) -> Data:
    rows = match.game.board(state, match.players)
    thrown = None if throw is None else match.history[throw]
    return {
        "view": match.game.view(state),
        "board": [*map(_row, rows)],
        "throw": thrown and {"index": throw, "seat": thrown.seat, "faces": thrown.move.faces},
    }


def _row(row: Row) -> Data:
    return dict(zip(row._fields, row, strict=True), kind=type(row).__name__.lower())
