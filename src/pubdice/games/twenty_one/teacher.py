"""Twenty-One's reasons: what standing is worth, and how often a throw busts."""

from pubdice.coach.grading import Choice
from pubdice.coach.reasons import Reason, Teacher
from pubdice.coach.wording import percent
from pubdice.core.game import Names
from pubdice.core.move import FACES, Move
from pubdice.games.twenty_one.rules import ROLL, STAND

_BUSTS = (
    "A throw cannot bust.",
    "A throw busts one time in six.",
    "A throw busts one time in three.",
    "A throw busts half the time.",
    "A throw busts two times in three.",
    "A throw busts five times in six.",
)


class TwentyOneTeacher(Teacher):
    def reason(self, choice: Choice, names: Names, played: Move | None) -> Reason:
        game, tallies, seat = choice.game, choice.state.tallies, choice.seat
        if STAND not in choice.values or choice.solution.measure.name != "win":
            return super().reason(choice, names, played)
        tally, lead = tallies[seat], game.best(tallies[:seat])
        risk = _BUSTS[sum(tally + face > game.target for face in FACES)]
        leader = names[tallies.index(lead)] if lead else ""
        if tally < lead:
            return Reason(f"Standing on {tally} loses to {leader}'s {lead} for certain. {risk}")
        chance = percent(choice.values[STAND])
        if tally == lead:
            standing = f"Standing on {tally} ties with {leader}, and wins {chance} of the time."
        elif seat == len(tallies) - 1:
            return Reason(f"Standing on {tally} wins for certain. {risk}")
        else:
            standing = f"Standing on {tally} wins {chance} of the time, with others still to throw."
        throwing = f"Throwing wins {percent(choice.values[ROLL])} of the time."
        return Reason(f"{standing} {risk} {throwing}")
