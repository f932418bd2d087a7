"""Race to 65's reasons: the winning line, or the threat."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pubdice.coach.grading import Choice
from pubdice.coach.reasons import Reason, Teacher
from pubdice.core.bots import interrupters
from pubdice.core.game import Names
from pubdice.core.move import Move
from pubdice.core.words import counted
from pubdice.games.race_to_65.rules import CALL

_LONGEST_LINE = 200


class RaceTeacher(Teacher):
    def reason(self, choice: Choice, names: Names, played: Move | None) -> Reason:
        game, state, seat, best = choice.game, choice.state, choice.seat, choice.best
        turns = choice.solution.turns_to_win(state, seat)
        if best == CALL:
            return Reason(f"Your tray makes exactly {game.goal}, so a call wins.")
        if turns is None:
            return super().reason(choice, names, played)
        rival = names[1 - seat]
        if choice.values[best] == 1:
            line = _line(choice, best, names)
            if turns[best] == 1:
                return Reason(
                    f'You can make {game.goal} in this turn, starting with "{best}".', line
                )
            within = counted(turns[best] or 0, "turn")
            return Reason(f'"{best}" wins in {within}, whatever {rival} does.', line)
        losing = [move for move, value in choice.values.items() if value == 0]
        if not losing:
            return Reason(f"{rival} has no threat that can be seen, and no flip forces a win.")
        if choice.values[best] == 0:
            return Reason(
                f"{rival} can force a win, whatever you flip.", _line(choice, best, names)
            )
        slip = played if played in losing else min(losing, key=lambda move: turns[move] or 0)
        assert slip
        if (turns[slip] or 0) <= 1:
            threat = f'After "{slip}", {rival} makes {game.goal} in the next turn.'
        else:
            threat = f'After "{slip}", {rival} wins in {turns[slip]} turns.'
        return Reason(f'{threat} "{best}" stops that.', _line(choice, slip, names))

    def habit(self, choice: Choice, played: Move) -> str:
        if played not in choice.values:
            return "slip"
        return "missed-win" if choice.values[choice.best] == 1 else "missed-threat"


def _line(choice: Choice, first: Move, names: Names) -> Iterator[dict[str, Any]]:
    return islice(_best_play(choice, first, names), _LONGEST_LINE)


def _best_play(choice: Choice, move: Move, names: Names) -> Iterator[dict[str, Any]]:
    game, solution, state, seat = choice.game, choice.solution, choice.state, choice.seat
    while True:
        before, state = state, game.after(state, seat, move)
        yield {
            "seat": seat,
            "move": str(move),
            "text": game.tell(before, seat, move, state, names),
            "turn": state.turn,
            "scores": game.scores(state),
            "view": game.view(state),
        }
        if state.turn is None:
            return
        seat = next(iter(interrupters(game, state)), state.turn)
        move = solution.policy(state, seat)[0]
