"""Bots by name."""

from functools import lru_cache
from typing import Any

from pubdice.errors import SetupError
from pubdice.game import AnyGame, Policy
from pubdice.match import Bot, Match
from pubdice.move import Move
from pubdice.words import listed, quoted, suggestion

LEVELS = ("random", "beginner", "regular", "expert")


def bot_names(game: AnyGame | type[AnyGame]) -> list[str]:
    return [*LEVELS, *(f"{strategy}-N" for strategy in game.strategies)]


def check_bot(game: AnyGame, name: str) -> str:
    """The bot's proper name, or `SetupError`. Nothing is solved."""
    spelt = "-".join(name.casefold().replace("_", " ").split())
    strategy, _, threshold = spelt.rpartition("-")
    if spelt in LEVELS:
        return spelt
    if strategy in game.strategies:
        allowed = game.strategies[strategy]
        if threshold.isdecimal() and len(threshold) < 9 and int(threshold) in allowed:
            return f"{strategy}-{int(threshold)}"
        raise SetupError(
            f"{strategy}-N takes {allowed[0]} to {allowed[-1]}, not {quoted(threshold)}"
        )
    known = bot_names(game)
    close = suggestion(spelt, known) or f" Its bots are {listed(known)}."
    raise SetupError(f"{game.name} has no bot {quoted(name)}.{close}")


@lru_cache(maxsize=64)
def policy(game: AnyGame, players: int, name: str) -> Policy[Any]:
    """How a named bot plays."""
    name = check_bot(game, name)
    if name == "random":
        return lambda state, seat: game.sensible(state, seat) if seat == state.turn else ()
    strategy, _, threshold = name.rpartition("-")
    found = (
        game.policy(strategy, int(threshold))
        if strategy
        else game.policy(name.replace("expert", "regular"), 0)
    )
    return found or game.sensible


def bot(name: str) -> Bot:
    """A built-in bot, for any game that has one by this name."""

    def play(match: Match) -> Move | None:
        liked = policy(match.game, len(match.players), name)(match.state, match.seat)
        return match.choose(liked) if liked else None

    return play
