"""What a table looks like from outside, as values that JSON can hold. No key is ever in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain
from typing import Any

import orjson

from pubdice.match import Match
from pubdice.move import FACES
from pubdice.table import playing
from pubdice.table.log import Data
from pubdice.table.play import Play, latest_throw
from pubdice.table.standings import debts, ranked
from pubdice.table.table import Table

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


class Picture:
    """A table's state as JSON. What a move leaves alone is not drawn again."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._drawn: tuple[int, bool] | None = None
        self._evening = b""
        self._fixed: Data = {}
        self._steps: dict[int, Data] = {}

    def draw(self, reachable_since: int) -> bytes:
        """The state's members, without the braces around them."""
        table, play = self._table, self._table.play
        if self._drawn != (drawn := (table.news, play is None or play.over)):
            self._drawn, self._steps = drawn, {}
            self._evening = as_json(_evening(table))[1:-1]
            self._fixed = (
                {**_setup(play), "seats": _seats(play), "hints": table.hints} if play else {}
            )
        game = self._game(play, reachable_since) if play else _GATHERING
        state = {"seq": table.seq, "version": table.version, **game}
        return b"%s,%s" % (as_json(state)[1:-1], self._evening)

    def _game(self, play: Play, reachable_since: int) -> Data:
        match, game, state = play.match, play.game, play.match.state
        length, seconds, halted = len(match.history), game.turn_seconds, play.over or play.waiting
        moves = [() if halted else game.moves(state, seat) for seat in range(len(match.players))]
        latest = range(max(0, length - _LATEST_STEPS), length)
        self._steps = {index: self._steps.get(index) or step(match, index) for index in latest}
        return {
            "game": game.id,
            **_outcome(play),
            "turn": None if play.abandoned else match.turn,
            "moves": {
                name: [*map(str, own)] for name, own in zip(match.players, moves, strict=True)
            },
            "play": {
                **self._fixed,
                **_board(match, state, play.throw),
                **_ending(play),
                "throws": {str(move): move.dice for own in moves for move in own if move.dice},
                "steps": list(self._steps.values()),
                "clock": seconds
                and {"seconds": seconds, "deadline": play.deadline(reachable_since)},
                "waiting": [] if play.over else play.waiting,
                "paused": play.paused,
                "undo": playing.undoers(play),
                "undo_asked": play.undo_asked,
                "repeats": play.repeats,
            },
        }


def step(match: Match, index: int) -> Data:
    seat, move, _, _ = match.history[index]
    told = match.tell(index)
    return {"index": index, "seat": seat, "move": str(move), "faces": move.faces, "text": told}


def summary(play: Play) -> Data:
    """A game, for the list of the evening's games."""
    return {"game": play.game.id, **_setup(play), **_outcome(play), **_ending(play)}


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
        bots = ((name, table.bot_at(seat)) for seat, name in enumerate(match.players))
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


def _seats(play: Play) -> list[int | None]:
    return [*play.seats] or [None] * len(play.match.players)


def _outcome(play: Play) -> Data:
    return {"over": play.over, "winners": play.match.winners, "scores": play.match.scores}


def _ending(play: Play) -> Data:
    result = _ABANDONED if play.abandoned else play.match.result
    return {"length": len(play.history), "result": result, "abandoned": play.abandoned}


def _board(match: Match, state: Any, throw: int | None) -> Data:
    rows = match.game.board(state, match.players)
    thrown = None if throw is None else match.history[throw]
    return {
        "view": match.game.view(state),
        "board": [{"kind": type(row).__name__.lower(), **row._asdict()} for row in rows],
        "throw": thrown and {"index": throw, "seat": thrown.seat, "faces": thrown.move.faces},
    }
