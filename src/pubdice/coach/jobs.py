"""What an evening asks of the coach. A host runs these wherever they hold up no move."""

from typing import Any

from pubdice.coach import bots, hints, reviews
from pubdice.core.game import AnyGame, Names
from pubdice.core.match import Match
from pubdice.core.move import Move
from pubdice.solve.registry import is_ready, prepare

__all__ = ["expert", "hint", "is_ready", "prepare", "review"]


def expert(game: AnyGame, players: int, state: Any, seat: int) -> list[Move]:
    return list(bots.policy(game, players, "expert")(state, seat))


def hint(game: AnyGame, players: int, names: Names, state: Any) -> dict[str, Any]:
    # A position without its history costs the same to send however long the game has been.
    match = Match(game, names)
    match.state = state
    return hints.hint(match).to_dict()


def review(game: AnyGame, players: int, names: Names, moves: str) -> dict[str, Any]:
    """`moves` has a line for each move: its seat, a space and its text."""
    match = Match(game, names)
    for line in moves.splitlines():
        seat, _, move = line.partition(" ")
        match.play(move, player=int(seat))
    return reviews.review(match).to_dict()
