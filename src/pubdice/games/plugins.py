"""Finding the games that other packages name under the entry point `pubdice.games`."""

import re
from collections.abc import Collection

from pubdice.game import AnyGame, Game
from pubdice.words import printable, squashed


class PluginWarning(UserWarning):
    """A plug-in game was left out."""


def load_plugins(taken: Collection[str]) -> tuple[list[type[AnyGame]], list[str]]:
    """The plug-ins that work, and what is wrong with each of the others."""
    from importlib.metadata import entry_points

    games: list[type[AnyGame]] = []
    faults = []
    for entry in sorted(entry_points(group="pubdice.games"), key=lambda entry: entry.name):
        try:
            games.append(_tried(entry.load(), {*taken, *(squashed(game.id) for game in games)}))
        except (Exception, SystemExit) as error:  # Other people's code may fail in any way.
            cause = f"{type(error).__name__}: {error}"
            faults.append(
                printable(f"The plug-in {entry.name} ({entry.value}) is left out: {cause}")
            )
    return games, faults


def _tried(kind: object, taken: Collection[str]) -> type[AnyGame]:
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise TypeError("it is not a subclass of pubdice.kit.Game")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", kind.id):
        raise ValueError("an id is made of small letters, digits and hyphens")
    if squashed(kind.id) in taken:
        raise ValueError(f"another game is already called {kind.id}")
    game = kind.with_rules({})
    state = game.start(kind.seats[0])
    hash((game, state, kind.name, game.every_move(), game.scores(state)))
    if not game.moves(state, state.turn):
        raise ValueError("it has no first move")
    return kind
