"""The games as the page's set-up form and rules need them."""

from pubdice.coach.bots import LEVELS
from pubdice.core.catalogue import all_games, descriptor_of
from pubdice.core.game import AnyGame
from pubdice.core.options import Option
from pubdice.evening.log import Data

_AS_DECLARED = (
    *("id", "name", "summary", "how_to_play", "rulings", "usage", "first_seat", "house_seats"),
    *("has_dice", "has_choices", "out_of_turn", "hides_scores"),
)


def catalogue() -> Data:
    return {"games": [_game(kind) for kind in all_games()]}


def _game(kind: type[AnyGame]) -> Data:
    return {
        **{name: getattr(kind, name) for name in _AS_DECLARED},
        "board": descriptor_of(kind).board,
        "advice": kind.advice and {"text": kind.advice.text, "rules": dict(kind.advice.rules)},
        "seats": _span(kind.seats),
        "seating": kind.seating(),
        "bots": LEVELS,
        "strategies": {name: _span(allowed) for name, allowed in kind.strategies.items()},
        "options": [_option(name, option) for name, option in kind.options().items()],
    }


def _option(name: str, option: Option) -> Data:
    return {
        "name": name,
        "help": option.help,
        "default": option.default,
        "words": option.words,
        "numbers": _span(option.numbers),
        "choices": option.choices,
        "printed": None if option.printed is None else list(option.printed),
    }


def _span(numbers: range) -> Data | None:
    return {"min": numbers[0], "max": numbers[-1]} if numbers else None
