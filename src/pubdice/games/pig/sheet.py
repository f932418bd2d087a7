"""Pig's rules in words, under its options."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pubdice.games.pig.rules import Pig


def summary(game: "Pig") -> str:
    risk = f"Throw until you hold, or a {game.bad_face} wipes out the turn."
    if game.equal_turns:
        return f"{risk} The highest score wins, once somebody has {game.goal}."
    return f"{risk} The first to {game.goal} wins."


def how_to_play(game: "Pig") -> tuple[str, ...]:
    bad = game.bad_face
    throw = {
        "one-die": f"On your turn, throw one die at least once. Any face but a {bad} adds to the"
        " turn's points.",
        "two-dice": f"On your turn, throw two dice at least once. Unless they show a {bad}, their"
        " total adds to the turn's points.",
        "big": f"On your turn, throw two dice at least once. Unless they show a {bad}, their total"
        " adds to the turn's points, and a double counts twice over.",
    }[game.throw]
    both_bad = {
        "two-dice": f"Two {bad}s also send your whole score back to 0.",
        "big": f"Two {bad}s at once do no harm: they add 25, and your turn goes on.",
    }.get(game.throw)
    end = (
        f"Once somebody's score reaches {game.goal}, the round is played out, so that everybody has"
        " had as many turns. The highest score then wins."
        if game.equal_turns
        else f"The first player whose score reaches {game.goal} wins."
    )
    return (
        throw,
        f"Hold to add those points to your score and end your turn. Throw a {bad} first, and they"
        " are lost and your turn is over.",
        *filter(None, [both_bad]),
        end,
    )


def rulings(game: "Pig") -> tuple[str, ...]:
    if game.equal_turns:
        return (
            "Points count only once they are held. You may throw on past the goal.",
            "Equal highest scores share the win.",
        )
    return (
        "Points count only once they are held, so you win by holding.",
        "The win comes at once: the others get no last turn.",
    )
