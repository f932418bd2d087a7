"""A game's rules under the options in force, with its variants and options, set out for reading."""

from textwrap import fill

from pubdice.core.game import AnyGame, changed_rules
from pubdice.core.options import Option, Variant, spelt
from pubdice.core.referee import examples
from pubdice.core.words import listed


def rules_text(game: AnyGame, width: int = 78) -> str:
    """What a player needs."""
    parts = [f"{game.name} ({game.id}), for {game.seating()}"]
    if changes := in_force(game):
        parts.append(f"In force: {'; '.join(changes)}.")
    parts = [fill(part, width) for part in (*parts, *game.how_to_play)]
    parts += (fill(f"Ruling: {ruling}", width, subsequent_indent="  ") for ruling in game.rulings)
    if game.advice:
        advice = f"{game.advice.text} ({advice_flags(game)})"
        parts.append(fill(advice, width, break_on_hyphens=False))
    return "\n\n".join([*parts, fill(f"Moves: {', '.join(examples(game))}", width)])


def options_text(game: AnyGame, width: int = 78) -> str:
    """What whoever sets a game up needs."""

    def entry(heading: str, about: str) -> str:
        return (
            f"\n  {heading}\n{fill(about, width, initial_indent='    ', subsequent_indent='    ')}"
        )

    variants = [entry(variant.name, variant.about) for variant in game.variants]
    options = [
        entry(
            f"{name} (default {spelt(option.default)})",
            f"{option.help}. Values: {values_text(option)}.{house_rules(option)}",
        )
        for name, option in game.options().items()
    ]
    lists = {
        "Variants, chosen with --variant NAME:": variants,
        "Options, set with --rule KEY=VALUE:": options,
    }
    return "\n\n".join(heading + "".join(entries) for heading, entries in lists.items() if entries)


def variant_of(game: AnyGame) -> Variant | None:
    """The variant whose options are all in force, or of several the one that says most."""
    return max(_fitting(game), key=lambda variant: len(variant.rules), default=None)


def _fitting(game: AnyGame) -> list[Variant]:
    return [each for each in game.variants if each.rules.items() <= game.rules.items()]


def in_force(game: AnyGame) -> list[str]:
    """How the game differs from its default, in a player's words: its variants, then the rest."""
    fitting, options = _fitting(game), game.options()
    variants = [
        variant
        for variant in fitting
        if not any(variant.rules.items() < other.rules.items() for other in fitting)
    ]
    return [variant.title for variant in variants] + [
        f"{options[name].title(name)}: {options[name].told(value)}"
        for name, value in changed_rules(game).items()
        if not any(name in variant.rules for variant in variants)
    ]


def advice_flags(game: AnyGame) -> str:
    rules = game.advice.rules if game.advice else {}
    flags = " ".join(f"--rule {name}={spelt(value)}" for name, value in rules.items())
    return next((f"--variant {each.name}" for each in game.variants if each.rules == rules), flags)


def values_text(option: Option) -> str:
    """The allowed values as they are typed, with what the less plain ones mean."""
    if option.numbers or not option.labels:
        return option.choices
    told = (
        f"{spelt(word)} ({option.labels[word][0].lower()}{option.labels[word][1:]})"
        if word in option.labels
        else spelt(word)
        for word in option.words
    )
    return listed(told, "or")


def house_rules(option: Option) -> str:
    """Which values the printed rules do not offer, as a sentence to append."""
    if option.printed is None:
        return ""
    return f" Any but {listed(map(spelt, option.printed), 'or')} is a house rule."
