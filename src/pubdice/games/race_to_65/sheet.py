"""Race to 65's rules in words, under its options."""

from typing import TYPE_CHECKING

from pubdice.core.game import Advice

if TYPE_CHECKING:
    from pubdice.games.race_to_65.rules import RaceTo65

CONTEST = {"opponent_flips": 1, "first_turn_flips": 1}


def summary(game: "RaceTo65") -> str:
    if not game.opponent_flips:
        return f"No dice: flip two of your tiles a turn, keep count, and call {game.goal} first."
    return (
        f"No dice: flip two tiles a turn, yours or theirs, keep count, and call {game.goal} first."
    )


def how_to_play(game: "RaceTo65") -> tuple[str, ...]:
    turn = [
        (
            "A turn is two flips, up or down, on your own tray.",
            "A turn is two flips, up or down. One of them may be on the other tray.",
            "A turn is two flips, up or down, on either tray.",
        )[game.opponent_flips]
    ]
    if game.first_turn_flips == 1:
        turn.append("The game's first turn is only one flip.")
    turn.append("A tile may not be flipped twice in a row, and trying it forfeits the turn.")
    if game.turn_seconds:
        turn.append(f"So does taking more than {game.turn_seconds} seconds.")
    return (
        "Each player has a tray of tiles 1 to 12, all up at first. Your total is the sum of the"
        " tiles that are down on your own tray. The younger player starts.",
        " ".join(turn),
        "Nobody wins without calling, and you may call at any moment, even in the other's turn."
        f" With exactly {game.goal}, you win. Otherwise every tile of your tray goes up.",
        "Keeping count is the skill, so totals are hidden. A calculator and notes are allowed.",
    )


def rulings(game: "RaceTo65") -> tuple[str, ...]:
    lock = {
        "last-flip": "The last flip of the turn before is locked for a first flip only.",
        "last-turn": "Both flips of the turn before are locked for the whole turn.",
    }[game.lock]
    limit = (
        f"After {game.turn_limit} turns, counting both players', one who alone is on target wins."
        " Otherwise it is a draw."
    )
    return (
        "The 7 on one tray and the 7 on the other are different tiles.",
        f"A turn's first flip is locked for its second. {lock}",
        "A forfeited turn flips nothing: its first flip is undone, and the locks do not change.",
        "A wrong call in your own turn ends it, and a flip already made stands. After a wrong call"
        " in the other's turn, the mover goes on with the flips and time that were left.",
        "Either player may resign or offer a draw at any moment. An offer lapses at the other's"
        " next flip, call or timeout. A draw is a shared win.",
        *([] if game.turn_limit == "none" else [limit]),
    )


def advice(game: "RaceTo65") -> Advice | None:
    if game.opponent_flips == 2:
        return Advice(
            "With both flips allowed on the other tray, this game is a draw with careful play: it"
            " is won only by a slip or by the clock. Allowing one, and making the first turn a"
            " single flip, gives a fair contest.",
            CONTEST,
        )
    if (game.opponent_flips, game.first_turn_flips) == (1, 2):
        return Advice(
            "Under these rules the first player has a large advantage. Making the first turn a"
            " single flip gives a fair contest.",
            CONTEST,
        )
    return None
