"""How Pig plays a strategy in a sentence, and the points that one holds with."""

from collections import Counter
from collections.abc import Callable, Sequence

from pubdice.coach.sentences import Sentence, SentencePlayer
from pubdice.core.errors import SetupError
from pubdice.core.i18n.messages import tr
from pubdice.core.move import Move, falls
from pubdice.games.pig.rules import HOLD, Pig, State, may_hold

_HIGHEST_FOR_A_CLASS, _HIGHEST_WITH_WIPES = 200, 100


class PigSentences(SentencePlayer):
    def __init__(self, game: Pig) -> None:
        self.game = game

    @property
    def goal(self) -> int:
        return self.game.goal

    def check(self, sentence: Sentence, players: int) -> None:
        if players != 2:
            raise SetupError(
                tr(
                    "{bot} is for two players. Plain hold-at-N plays at any table",
                    bot=str(sentence),
                )
            )
        if self.game.equal_turns:
            raise SetupError(
                tr(
                    "{bot} does not play with a last turn for all. Plain hold-at-N does",
                    bot=str(sentence),
                )
            )

    def check_for_a_class(self) -> None:
        if self.game.equal_turns:
            raise SetupError(tr("A class ladder is played without a last turn for all"))
        # Scores that are wiped out make a duel take some tens of times as long.
        if self.goal > (most := _HIGHEST_WITH_WIPES if self.game.wipes else _HIGHEST_FOR_A_CLASS):
            raise SetupError(tr("A class ladder's goal is at most {most}", most=most))

    def policy(self, sentence: Sentence) -> Callable[..., Sequence[Move]]:
        goal, throw, hold = self.goal, (self.game.roll,), (HOLD,)

        def play(state: State, seat: int, throws: int) -> tuple[Move, ...]:
            if seat != state.turn:
                return ()
            if not may_hold(state):
                return throw
            mine, theirs = state.scores[seat], state.scores[1 - seat]
            if mine + state.points >= goal:
                return hold
            if _races(sentence, mine, theirs):
                return throw
            if sentence.hold_after:
                return hold if throws >= sentence.hold_after else throw
            return hold if state.points >= _threshold(sentence, mine, theirs) else throw

        return play if sentence.hold_after else lambda state, seat: play(state, seat, 0)

    def hold_points(self, sentence: Sentence, scores: Sequence[int]) -> list[list[float]]:
        mean = _MeanHeld(self.game, sentence.hold_after) if sentence.hold_after else None

        def row(mine: int) -> list[float]:
            lacking = self.goal - mine
            usual = mean.lacking(lacking) if mean else 0
            return [
                lacking
                if _races(sentence, mine, theirs)
                else usual or min(max(_threshold(sentence, mine, theirs), 1), lacking)
                for theirs in scores
            ]

        return [*map(row, scores)]


def _races(sentence: Sentence, mine: int, theirs: int) -> bool:
    return bool(sentence.race_from) and (mine >= sentence.race_from or theirs >= sentence.race_from)


def _threshold(sentence: Sentence, mine: int, theirs: int) -> int:
    if not sentence.chase:
        return sentence.hold_at
    if theirs >= mine:
        return sentence.hold_at + (theirs - mine) // sentence.chase
    return sentence.hold_at - (mine - theirs) // sentence.chase


class _MeanHeld:
    """The points of those turns that are held, after so many throws or on reaching the goal."""

    def __init__(self, game: Pig, throws: int) -> None:
        every = [(game.gain(fall.faces), len(set(fall.faces)) == 1) for fall in falls(game.roll)]
        counts = Counter((gain, double and game.doubles_bind) for gain, double in every if gain)
        scoring = [(gain, binds, count / len(every)) for (gain, binds), count in counts.items()]
        # A double that binds is followed by throws until one does not: these are the chance that
        # they all score, and what they then add.
        again = sum(chance for _, binds, chance in scoring if binds)
        freed = sum(chance for _, binds, chance in scoring if not binds) / (1 - again)
        added = sum(gain * chance * (freed if binds else 1) for gain, binds, chance in scoring)
        added /= (1 - again) * freed
        self._last_throws = [
            (gain, chance * freed, gain + added) if binds else (gain, chance, gain)
            for gain, binds, chance in scoring
        ]
        # The chance to stand on each number of points: with several throws left, and with one.
        self._earlier, self._before_last = [0.0] * game.goal, {0: 1.0}
        for _ in range(throws - 1):
            reached: dict[int, float] = {}
            for points, so_far in self._before_last.items():
                self._earlier[points] += so_far
                for gain, _, chance in scoring:
                    if (total := points + gain) < game.goal:
                        reached[total] = reached.get(total, 0) + so_far * chance
            self._before_last = reached

    def lacking(self, needed: int) -> float:
        held = total = 0.0
        for points in range(needed):
            for gain, chance, added in self._last_throws:
                ends = self._before_last.get(points, 0)
                ends += self._earlier[points] if points + gain >= needed else 0
                held, total = held + ends * chance, total + ends * chance * (points + added)
        return total / held
