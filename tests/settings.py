"""Settings for the cross-checks, drawn from the options' own declarations."""

from random import Random

import pytest

from pubdice.core.catalogue import built_in_games


def drawn(kind, count):
    """Games under which every word of every option is tried, and small numbers.

    Each comes with a small number of players.
    """
    random = Random(kind.id)
    values = {
        name: list(dict.fromkeys([option.default, *option.words, *option.numbers[:3]]))
        for name, option in kind.options().items()
    }
    values["players"] = list(kind.seats[:3])
    count = max(count, *map(len, values.values()))
    columns = (random.sample((each * count)[:count], count) for each in values.values())
    for *rules, players in dict.fromkeys(zip(*columns, strict=True)):
        yield kind.with_rules(dict(zip(kind.options(), rules, strict=True))), players


def settings(count):
    """As the parameters `game` and `players`, for every built-in game."""
    return [
        pytest.param(game, players, id=f"{game} {players}")
        for kind in built_in_games()
        for game, players in drawn(kind, count)
    ]
