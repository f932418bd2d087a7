"""How well one player has played over many games, and whether they are getting better."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot
from typing import Any

from pubdice.coach.tally import PlayerTally
from pubdice.coach.wording import amount, is_chance
from pubdice.core.result import Result
from pubdice.core.words import counted

_FEW_DECISIONS = 30
_MOST_POINTS = 12
_TRENDS = {
    "better": "You are getting better: your later games give less away than your earlier ones.",
    "worse": "Your later games give more away than your earlier ones.",
    "steady": "There is no clear change between your earlier games and your later ones.",
    None: "There are too few decisions to tell a trend yet.",
}
_APART = {
    "win": "Judged by estimates",
    "score": "Played for a score",
    "turns": "Played for the fewest turns",
    "chips": "Played for chips",
}


@dataclass(frozen=True)
class Progress(Result):
    player: str
    tallies: Sequence[PlayerTally]
    """One for each game, the earliest first."""

    def to_dict(self) -> dict[str, Any]:
        main, *apart = self.rows()
        return {"player": self.player, **main, "apart": apart}

    def rows(self) -> list[dict[str, Any]]:
        """The games that are judged exactly by the chance to win, and then each other kind."""
        kinds: dict[tuple[str, bool], list[PlayerTally]] = {("win", True): []}
        for tally in self.tallies:
            kinds.setdefault((tally.measure, tally.exact), []).append(tally)
        return [*map(_figures, kinds.values())]

    def __str__(self) -> str:
        main, *apart = self.rows()
        parts = [[self.player, *(main["text"] if main["games"] or not apart else ())]]
        parts += ([f"{kind['title']}:", *kind["text"]] for kind in apart)
        return "\n\n".join("\n".join(lines) for lines in parts)


def _figures(tallies: list[PlayerTally]) -> dict[str, Any]:
    total, trend = PlayerTally.total(tallies), _trend(tallies)
    is_main = total.measure == "win" and total.exact
    return {
        "games": total.games,
        "decisions": total.decisions,
        "loss": total.loss,
        "margin": total.margin,
        "measure": total.measure,
        "exact": total.exact,
        "title": None if is_main else _APART.get(total.measure, total.measure),
        "wins": total.wins,
        "luck": total.luck,
        "mistakes": total.mistakes,
        "habit": total.habit,
        "hinted": {"decisions": total.hinted, "loss": total.hinted_lost / (total.hinted or 1)},
        "trend": trend,
        "series": [*_series(tallies)],
        "text": [*_sentences(total, trend)],
    }


def _trend(tallies: list[PlayerTally]) -> str | None:
    half = len(tallies) // 2
    early, late = PlayerTally.total(tallies[:half]), PlayerTally.total(tallies[half:])
    if min(early.decisions, late.decisions) < _FEW_DECISIONS:
        return None
    if abs(late.loss - early.loss) <= hypot(early.margin or 0, late.margin or 0):
        return "steady"
    return "better" if late.loss < early.loss else "worse"


def _series(tallies: list[PlayerTally]) -> Iterable[dict[str, Any]]:
    """The loss for each decision over runs of games. `games` had been played by a run's end."""
    size, games = 1 + (len(tallies) - 1) // _MOST_POINTS or 1, 0
    for start in range(0, len(tallies), size):
        run = PlayerTally.total(tallies[start : start + size])
        games += run.games
        if run.decisions:
            yield {"games": games, "loss": run.loss, "margin": run.margin}


def _sentences(total: PlayerTally, trend: str | None) -> Iterable[str]:
    measure, games = total.measure, counted(total.games, "game")
    if not total.games:
        yield "No games have been counted yet."
        return
    if is_chance(measure):
        yield (
            f"You have won {total.wins:.3g} of {games}."
            if total.wins < 100
            else (f"You have won {total.wins:,.0f} of {games}.")
        )
        luck = f"{abs(total.luck):,.1f} wins"
    else:
        yield f"You have played {games}."
        luck = amount(abs(total.luck), measure, 0).lstrip("+")
    if total.luck > 0:
        yield f"Luck has been worth {luck} to you."
    elif total.luck < 0:
        yield f"Bad luck has cost you {luck}."
    if total.decisions:
        loss, margin = (amount(v or 0, measure, 2).lstrip("+") for v in (total.loss, total.margin))
        made = counted(total.decisions, "decision")
        if total.margin is None or total.decisions < _FEW_DECISIONS:
            yield f"Over {made} you gave away {loss} each, which is too few to be sure of."
        else:
            yield f"Over {made} you gave away {loss} each, give or take {margin}."
        yield _TRENDS[trend]
    if total.habit:
        yield total.habit
    if total.hinted:
        yield f"Left out, because a hint was taken: {counted(total.hinted, 'decision')}."
