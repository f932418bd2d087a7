"""A game's rules under the options in force, with its variants and options, set out for reading."""

from textwrap import fill

from pubdice.core.game import AnyGame, effective_changes, without_effect
from pubdice.core.i18n.languages import reads_english
from pubdice.core.i18n.messages import tr, translated
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import in_a_row, labelled, listed, quoted, squashed
from pubdice.core.options import Option, Value, Variant, spelt
from pubdice.core.typed_moves import examples


def rules_text(game: AnyGame, width: int = 78) -> str:
    """What a player needs."""
    name = translated(game.name)
    # Translators: {seating} is such as "2 to 100 players".
    parts = [tr("{game} ({id}), for {seating}", game=name, id=game.id, seating=game.seating())]
    if changes := in_force(game):
        # Translators: The variants and house rules of this game.
        parts.append(tr("In force: {rules}.", rules="; ".join(changes)))
    parts = [fill(part, width) for part in (*parts, *map(translated, game.how_to_play))]
    for ruling in map(translated, game.rulings):
        # Translators: A ruling settles something that the printed rules leave open.
        parts.append(fill(tr("Ruling: {ruling}", ruling=ruling), width, subsequent_indent="  "))
    if game.advice:
        advice = f"{translated(game.advice.text)} ({advice_flags(game)})"
        parts.append(fill(advice, width, break_on_hyphens=False))
    moves = tr("Moves: {moves}", moves=in_a_row(map(spoken, examples(game))))
    return "\n\n".join([*parts, fill(moves, width)])


def options_text(game: AnyGame, width: int = 78) -> str:
    """What whoever sets a game up needs."""

    def entry(heading: str, about: str) -> str:
        return (
            f"\n  {heading}\n{fill(about, width, initial_indent='    ', subsequent_indent='    ')}"
        )

    variants = [entry(variant.name, translated(variant.about)) for variant in game.variants]
    options = [
        entry(
            tr("{option} (default {value})", option=name, value=spelt(option.default)),
            _about(option),
        )
        for name, option in game.options().items()
    ]
    lists = {
        tr("Variants, chosen with {flag} NAME:", flag="--variant"): variants,
        tr("Options, set with {flag} KEY=VALUE:", flag="--rule"): options,
    }
    return "\n\n".join(heading + "".join(entries) for heading, entries in lists.items() if entries)


def _about(option: Option) -> str:
    # Translators: {help} says what an option is for, with no full stop.
    about = tr(
        "{help}. Values: {values}.", help=translated(option.help), values=values_text(option)
    )
    return about + house_rules(option)


def variant_of(game: AnyGame) -> Variant | None:
    """The variant whose options are all in force, or of several the one that says most."""
    return max(_fitting(game), key=lambda variant: len(variant.rules), default=None)


def _fitting(game: AnyGame) -> list[Variant]:
    ignored = set(without_effect(game))
    chosen = (each for each in game.variants if each.rules.items() <= game.rules.items())
    return [each for each in chosen if not (each.rules and ignored.issuperset(each.rules))]


def in_force(game: AnyGame) -> list[str]:
    """How the game differs from its default, in a player's words: its variants, then the rest."""
    fitting, options = _fitting(game), game.options()
    variants = [
        variant
        for variant in fitting
        if not any(variant.rules.items() < other.rules.items() for other in fitting)
    ]
    return [translated(variant.title) for variant in variants] + [
        labelled(options[name].title(name), options[name].told(value))
        for name, value in effective_changes(game).items()
        if not any(name in variant.rules for variant in variants)
    ]


def advice_flags(game: AnyGame) -> str:
    rules = game.advice.rules if game.advice else {}
    flags = " ".join(f"--rule {name}={spelt(value)}" for name, value in rules.items())
    return next((f"--variant {each.name}" for each in game.variants if each.rules == rules), flags)


def values_text(option: Option) -> str:
    """The allowed values as they are typed, with what the less plain ones mean."""
    plain = [word for word in option.words if _speaks_for_itself(option, word)]
    if option.numbers or len(plain) == len(option.words):
        return option.choices
    told = (
        _explained(option, word)
        if word in option.labels and not (word == option.default and word in plain)
        else spelt(word)
        for word in option.words
    )
    return listed(told, "or")


def _speaks_for_itself(option: Option, word: Value) -> bool:
    return word not in option.labels or squashed(option.told(word)) == squashed(spelt(word))


def _explained(option: Option, word: Value) -> str:
    label = option.told(word)
    if reads_english():  # In another language, the capital may be a noun's.
        label = label[0].lower() + label[1:]
    return f"{spelt(word)} ({label})"


def house_rules(option: Option) -> str:
    """Which values the printed rules do not offer, as a sentence to append."""
    if option.printed is None:
        return ""
    printed = listed((quoted(spelt(value)) for value in option.printed), "or")
    return " " + tr("Any value but {values} is a house rule.", values=printed)
