"""What a bot is, and whose bot is asked for a move when."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import AnyGame, Policy
from pubdice.core.move import Move

if TYPE_CHECKING:
    from pubdice.core.match import Match

Bot = Callable[["Match"], Move | str | None]
"""Given the match, a move for `match.seat`. Asked out of turn, it may answer None to wait."""


class PolicyBot(ABC):
    """A bot that needs only the state and its seat."""

    @abstractmethod
    def policy(self, game: AnyGame, players: int) -> Policy[Any]: ...

    def __call__(self, match: "Match") -> Move | None:
        liked = self.policy(match.game, len(match.players))(match.state, match.seat)
        return match.choose(liked) if liked else None


def interrupters(game: AnyGame, state: Any) -> list[int]:
    """The seats with a sensible move out of turn. The mover goes first with the same move."""
    if not game.out_of_turn or state.turn is None:
        return []
    others = (seat for seat in range(len(game.scores(state))) if seat != state.turn)
    return [
        seat
        for seat in others
        if (moves := game.sensible(state, seat))
        and not set(moves) <= set(game.sensible(state, state.turn))
    ]


def play_bots(match: "Match", seated: Mapping[int, Bot], limit: int) -> int:
    """Play the bots' moves, each through the referee, and say how many were made."""
    game, players = match.game, len(match.players)
    # Looking a policy up takes longer than following it, so it is done once for the run.
    policies = {
        seat: bot.policy(game, players)
        for seat, bot in seated.items()
        if isinstance(bot, PolicyBot)
    }
    out_of_turn = game.out_of_turn
    for made in range(limit):
        if out_of_turn and _interrupt(match, seated):
            continue
        state = match.state
        seat = state.turn
        if seat in policies and (liked := policies[seat](state, seat)):
            match.play(liked[0] if len(liked) == 1 else match.choose(liked))
        elif seat not in seated:
            return made
        elif (move := seated[seat](match)) is None:
            raise IllegalMoveError(f"{match.turn}'s bot gave no move in its own turn")
        else:
            match.play(move)
    return limit


def _interrupt(match: "Match", bots: Mapping[int, Bot]) -> bool:
    for seat in interrupters(match.game, match.state):
        if seat in bots and (move := match.ask(bots[seat], seat)):
            match.play(move, player=seat)
            return True
    return False
