"""What an evening asks of the coach. A host runs these wherever they hold up no move.

Most take a position without its history, which costs the same to send however long the game is.
"""

from typing import Any

from pubdice.coach import bots, hints
from pubdice.coach.grading import Choice
from pubdice.coach.practice import attempts, puzzles
from pubdice.coach.review import reviews
from pubdice.core.catalogue.finding import descriptor_of
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame, Names
from pubdice.core.i18n.messages import tr
from pubdice.core.match import Match, standing_at
from pubdice.core.move import Move
from pubdice.core.records.text import note_hinted
from pubdice.solve.registry import is_ready, prepare, solved

__all__ = [
    "attempt",
    "class_picture",
    "derived_bot",
    "expert",
    "hint",
    "is_ready",
    "prepare",
    "puzzle",
    "review",
    "task",
    "tutor",
]

Data = dict[str, Any]


def expert(game: AnyGame, players: int, state: Any, seat: int) -> list[Move]:
    return list(bots.policy(game, players, "expert")(state, seat))


def derived_bot(game: AnyGame, players: int, bot: str, state: Any, seat: int) -> list[Move]:
    return list(bots.policy(game, players, bot)(state, seat))


def hint(game: AnyGame, players: int, names: Names, state: Any, seat: int) -> Data:
    return hints.hint(standing_at(game, names, state), player=seat).to_dict()


def tutor(game: AnyGame, players: int, names: Names, state: Any, seat: int, move: str) -> Data:
    return attempts.attempt(standing_at(game, names, state), move, seat).to_dict()


def review(game: AnyGame, players: int, names: Names, moves: str, hinted: tuple[int, ...]) -> Data:
    match = _replayed(game, names, moves)
    note_hinted(match.notes, hinted)
    return reviews.review(match).to_dict()


def class_picture(game: AnyGame, players: int, names: Names, moves: str) -> Data:
    extra = descriptor_of(type(game)).class_picture
    assert extra
    picture: Data = extra.load(game)(_replayed(game, names, moves))
    return picture


def puzzle(game: AnyGame, players: int, seed: int, difficulty: str | None) -> Data:
    for found in puzzles.puzzles(game, players, 1, seed, difficulty, deep=True):
        return found.to_dict()
    raise SetupError(tr("No puzzle of that kind was found. Ask for another"))


def task(game: AnyGame, players: int, state: Any) -> str:
    return puzzles.task_of(Choice(solved(game, players), state, state.turn))


def attempt(game: AnyGame, players: int, names: Names, state: Any, move: str) -> Data:
    """With `played`, the moves that follow where a puzzle is played out."""
    match = standing_at(game, names, state)
    judged = attempts.attempt(match, move)
    goes_on = judged.right and attempts.play_out(match, move)
    played = [(step.seat, str(step.move)) for step in match.history]
    return {**judged.to_dict(), "goes_on": goes_on, "played": played}


def _replayed(game: AnyGame, names: Names, moves: str) -> Match:
    """`moves` has a line for each move: its seat, a space and its text."""
    match = Match(game, names)
    for line in moves.splitlines():
        seat, _, move = line.partition(" ")
        match.play(move, player=int(seat))
    return match
