"""The rules of Ship, Captain, Mate and Crew in words, under its options."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pubdice.games.ship.rules import ShipCaptainMateCrew


def how_to_play(game: "ShipCaptainMateCrew") -> tuple[str, ...]:
    last = (
        "If the third throw completes them, you get a bonus roll of two dice for the crew."
        if game.bonus_roll
        else "If the third throw completes them, the two dice left over are the crew."
    )
    early = {
        "best": "If an earlier one does, the remaining throws try for a better crew.",
        "choice": "If an earlier one does, you may stand, or throw the crew again.",
    }[game.crew]
    return (
        "A turn is three throws, starting with five dice. Set aside a 6 (the ship), then a 5 (the"
        " captain), then a 4 (the mate). One throw can bring several, but only in that order.",
        "With all three, the other two dice are your crew, and their total is your score."
        " Without them you score 0.",
        f"{last} {early}",
        "The highest score wins. After a tie, everybody plays again.",
    )


def rulings(game: "ShipCaptainMateCrew") -> tuple[str, ...]:
    bonus = (
        "The bonus roll cannot be declined, and counts even if the dice left over were better."
        " Completing early earns none."
    )
    crew = {
        "best": "After completing early, the two dice left over are a first crew. Both are thrown"
        " again each time, and the best crew counts.",
        "choice": "After completing early, the two dice left over are a first crew. Both are thrown"
        " again each time, and the latest crew counts, even if it is worse.",
    }[game.crew]
    return (
        *([bonus] if game.bonus_roll else []),
        crew,
        "A tie for the lead, even at 0, wipes the scores, and all play again from the first seat.",
    )
