"""A game's rules, rulings and options, set out for reading."""

from textwrap import fill

from pubdice.core.game import AnyGame
from pubdice.core.options import Option, spelt
from pubdice.core.referee import examples
from pubdice.core.words import listed


def rules_text(kind: type[AnyGame], width: int = 78) -> str:
    parts = [f"{kind.name} ({kind.id}), for {kind.seating()}", *kind.how_to_play]
    parts = [fill(part, width) for part in parts]
    parts += (fill(f"Ruling: {ruling}", width, subsequent_indent="  ") for ruling in kind.rulings)
    if kind.advice:
        parts.append(
            fill(f"{kind.advice.text} ({advice_flags(kind)})", width, break_on_hyphens=False)
        )
    parts.append(fill(f"Moves: {', '.join(examples(kind.with_rules({})))}", width))
    if kind.options():
        parts.append("Options, set with --rule KEY=VALUE:")
    for name, option in kind.options().items():
        about = f"{option.help}. Values: {option.choices}.{house_rules(option)}"
        indented = fill(about, width, initial_indent="    ", subsequent_indent="    ")
        parts[-1] += f"\n  {name} (default {spelt(option.default)})\n{indented}"
    return "\n\n".join(parts)


def advice_flags(kind: type[AnyGame]) -> str:
    rules = kind.advice.rules if kind.advice else {}
    return " ".join(f"--rule {name}={spelt(value)}" for name, value in rules.items())


def house_rules(option: Option) -> str:
    """Which values the printed rules do not offer, as a sentence to append."""
    if option.printed is None:
        return ""
    return f" Any but {listed(map(spelt, option.printed), 'or')} is a house rule."
