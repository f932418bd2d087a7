"""The games: one file each, and those that other packages plug in."""

import warnings
from collections.abc import Mapping
from functools import cache

from pubdice.errors import SetupError
from pubdice.game import AnyGame, Game
from pubdice.games.chicago import Chicago
from pubdice.games.craps import Craps
from pubdice.games.left_right_center import LeftRightCenter
from pubdice.games.pig import Pig
from pubdice.games.plugins import PluginWarning, load_plugins
from pubdice.games.race_to_65 import RaceTo65
from pubdice.games.ship import ShipCaptainMateCrew
from pubdice.games.shut_the_box import ShutTheBox
from pubdice.games.twenty_one import TwentyOne
from pubdice.words import quoted, squashed, suggestion

BUILT_IN: tuple[type[AnyGame], ...] = (
    ShutTheBox,
    RaceTo65,
    TwentyOne,
    ShipCaptainMateCrew,
    Craps,
    LeftRightCenter,
    Chicago,
    Pig,
)


@cache
def all_games() -> tuple[type[AnyGame], ...]:
    """The built-in games, then the plug-ins that work."""
    plugged_in, faults = load_plugins(_spellings(BUILT_IN))
    for fault in faults:
        warnings.warn(fault, PluginWarning, stacklevel=2)
    return (*BUILT_IN, *plugged_in)


def find_game(typed: str) -> type[AnyGame]:
    """The game with this id or everyday name."""
    spelling = squashed(typed[:200])
    # Looking for plug-ins is slow, so it waits until a game is not one of ours.
    if kind := _spellings(BUILT_IN).get(spelling) or _spellings(all_games()).get(spelling):
        return kind
    ids = [kind.id for kind in all_games()]
    close = suggestion(typed, ids) or f" The games here are {', '.join(ids)}."
    raise SetupError(f"The game {quoted(typed)} is unknown, or is not installed.{close}")


def make_game(
    game: str | AnyGame | type[AnyGame], rules: Mapping[str, object] | None = None
) -> AnyGame:
    """A game under some options, from its name, its class, or the game under other options."""
    if isinstance(game, Game):
        if not rules:
            return game
        given = {game.option_name(name) for name in rules}
        kept = {name: value for name, value in game.rules.items() if name not in given}
        return game.with_rules({**kept, **rules})
    kind = game if isinstance(game, type) and issubclass(game, Game) else find_game(str(game))
    return kind.with_rules(rules or {})


@cache
def _spellings(kinds: tuple[type[AnyGame], ...]) -> dict[str, type[AnyGame]]:
    # Reversed, so that a plug-in's alias never hides an earlier game.
    return {
        squashed(spelling): kind
        for kind in reversed(kinds)
        for spelling in (kind.id, kind.name, *kind.aliases)
    }
