"""A game being played: its players, their moves, and the record of it."""

import copy
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from pubdice.core.catalogue.finding import make_game
from pubdice.core.chance import Chance
from pubdice.core.errors import IllegalMoveError, SetupError
from pubdice.core.files.safe_write import write_whole
from pubdice.core.game import AnyGame, Game, Policy, changed, interrupters
from pubdice.core.i18n.messages import tr, translated
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import in_a_row, items_in, listed, quoted, suggestion
from pubdice.core.move import Move, told_apart
from pubdice.core.names import add_name, name_key
from pubdice.core.options import Value
from pubdice.core.records.text import write_record
from pubdice.core.referee import judge

_T = TypeVar("_T")
_BOT_MOVES = 10_000


Bot = Callable[["Match"], Move | str | None]
"""Given the match, a move for `match.seat`. Asked out of turn, it may answer None to wait."""


class PolicyBot(ABC):
    """A bot that needs only the state and its seat, unless it says that it `needs_history`."""

    @abstractmethod
    def policy(self, game: AnyGame, players: int) -> Policy[Any]: ...

    def needs_history(self, game: AnyGame) -> bool:
        return False

    def liked(self, match: "Match") -> Sequence[Move]:
        return self.policy(match.game, len(match.players))(match.state, match.seat)

    def __call__(self, match: "Match") -> Move | None:
        return match.choose(liked) if (liked := self.liked(match)) else None


class Step(NamedTuple):
    """A move that was played, with the states on either side of it."""

    seat: int
    move: Move
    before: Any
    after: Any


class Match:
    """One game between named players.

    Options are keywords: `Match("pig", ["Ann", "Bob"], goal=50)`. Dice come from the operating
    system, or from `seed`. `bots` maps a player's name to the function that moves for them.
    """

    def __init__(
        self,
        game: str | AnyGame | type[AnyGame],
        players: Iterable[str] | int = 2,
        *,
        seed: int | None = None,
        bots: Mapping[str, Bot] | None = None,
        **rules: Value,
    ) -> None:
        self.game: Game[Any] = make_game(game, rules)
        if isinstance(players, str):
            raise SetupError(f"The players must be a list of names, such as [{quoted(players)}]")
        if isinstance(players, int):
            self.game.check_seats(players)
            players = default_names(self.game, players)
        self._seats: dict[str, int] = {}
        self.players: tuple[str, ...] = tuple(add_name(self._seats, name) for name in players)
        self.game.check_seats(len(self.players))
        self.state: Any = self.game.start(len(self.players))
        self.notes: dict[str, str] = {}
        """The record's `dice`, `date` and `x-…` lines."""
        self.bot_notes: list[str] = []
        """The record's `bot` lines, each a player's name, a colon and a bot's name."""
        self._history: list[Step] = []
        self._asked: int | None = None
        self._bots: dict[int, Bot] = {}
        self._staying: frozenset[int] = frozenset()
        """Where throws are shared, the bots that have chosen to stay in for the next."""
        self._chance = Chance(seed)
        for name, bot in (bots or {}).items():
            self.seat_bot(name, bot)

    # Where it stands.

    @property
    def over(self) -> bool:
        return self.state.turn is None

    @property
    def turn(self) -> str | None:
        """Whose turn it is, or None once the game is over."""
        return None if self.state.turn is None else self.players[self.state.turn]

    @property
    def to_play(self) -> list[str]:
        """All whom the game waits for, in seat order. Only a few games have several."""
        return [self.players[seat] for seat in self.game.to_play(self.state)]

    @property
    def seat(self) -> int:
        """The seat that is asked for a move: the mover's, unless a bot is asked out of turn."""
        seat: int | None = self.state.turn if self._asked is None else self._asked
        if seat is None:
            raise IllegalMoveError(tr("The game is over"))
        return seat

    @property
    def scores(self) -> dict[str, Any]:
        """Whole numbers. On a score sheet, somebody who has no score has None."""
        return dict(zip(self.players, self.game.written_scores(self.state), strict=True))

    @property
    def winners(self) -> list[str]:
        """In seat order, and empty until the game is over."""
        return [self.players[seat] for seat in self.game.winners(self.state)] if self.over else []

    @property
    def result(self) -> str | None:
        """Who won and why, as a sentence, or None until the game is over."""
        return self.game.why_won(self.state, self.players) if self.over else None

    @property
    def history(self) -> Sequence[Step]:
        """Every move so far."""
        return self._history

    def moves(self, player: str | int | None = None) -> tuple[Move, ...]:
        """The moves open to a player, by default the one who is asked to move."""
        if self.state.turn is None:
            return ()
        seat = self.seat if player is None else self.seat_of(player)
        return told_apart(self.game.moves(self.state, seat))

    def seat_of(self, player: str | int) -> int:
        """A player's seat, counting from 0, from any spelling of the name."""
        if isinstance(player, int):
            seat = player if 0 <= player < len(self.players) else None
        else:
            seat = self._seats.get(name_key(str(player)[:1000]))
        if seat is None:
            unknown = tr("Nobody here is called {typed}.", typed=quoted(player))
            few = len(self.players) < 9
            known = tr("The players are {names}.", names=listed(self.players)) if few else ""
            raise IllegalMoveError(unknown + suggestion(str(player), self.players, known))
        return seat

    def tell(self, index: int = -1) -> str:
        """A move as a plain sentence, by default the latest."""
        seat, move, before, after = self._history[index]
        return self.game.tell(before, seat, move, after, self.players)

    def summary(self) -> dict[str, object]:
        """Where the match stands, as `pubdice replay --json` gives it."""
        return {
            "game": self.game.id,
            "over": self.over,
            "winners": self.winners,
            "turn": self.turn,
            "to_play": self.to_play,
            "scores": self.scores,
        }

    # Playing.

    def check(self, move: Move | str, *, player: str | int | None = None) -> Move:
        """The move that a text stands for, or `IllegalMoveError`. Nothing is played or thrown."""
        seat = self.state.turn if player is None else self.seat_of(player)
        if seat is None:
            raise IllegalMoveError(
                tr("The game is over, so {move} cannot be played", move=quoted(spoken(move)))
            )
        return judge(self.game, self.state, seat, move, self.players)

    def play(
        self,
        move: Move | str,
        faces: Iterable[int] | None = None,
        *,
        player: str | int | None = None,
    ) -> Move:
        """Play a move, and return it as played. A throw that has no faces gets them by chance."""
        state, game = self.state, self.game
        seat = state.turn if player is None else self.seat_of(player)
        if faces is not None:
            throw = move.showing(move.faces) if isinstance(move, Move) else move
            move = self.check(" ".join(map(str, (throw, *faces))), player=player)
            if not move.faces:
                raise IllegalMoveError(
                    # Translators: {move} is a move's name, which needs quotation marks round it.
                    tr(
                        "Faces go with a throw, one for each die, not with {move}",
                        move=spoken(move),
                    )
                )
        elif (
            seat is None
            or type(move) is not Move
            or game.at_once
            or move not in game.moves(state, seat)
        ):
            move = self.check(move, player=player)
        if move.dice and not move.faces:
            move = self._chance.throw(move)
        if self._staying and move.dice:
            self._staying = frozenset()
        self.state = after = game.after(state, seat, move)
        self._history.append(Step(seat, move, state, after))
        return move

    def undo(self) -> Move:
        """Take back the latest move, and return it."""
        if not self._history:
            raise IllegalMoveError(tr("There is no move to take back"))
        step = self._history.pop()
        self.state, self._staying = step.before, frozenset()
        return step.move

    def rewind(self, moves: int) -> None:
        """Take back every move after the first so many."""
        if moves < 0:
            raise IllegalMoveError(tr("There is no move to take back"))
        if moves < len(self._history):
            self.state, self._staying = self._history[moves].before, frozenset()
            del self._history[moves:]

    def rename(self, player: str | int, name: str) -> None:
        """Give a player another name, in the moves so far too."""
        names = changed(self.players, self.seat_of(player), name)
        seats: dict[str, int] = {}
        self.players, self._seats = tuple(add_name(seats, name) for name in names), seats

    def copy(self) -> "Match":
        """An independent match at the same point. With a seed, the same dice lie ahead of both."""
        twin = copy.copy(self)
        twin.notes, twin._bots = dict(self.notes), dict(self._bots)
        twin._history, twin.bot_notes = list(self._history), list(self.bot_notes)
        twin._asked = None
        twin._chance = copy.deepcopy(self._chance)
        return twin

    def reseed(self, seed: int | None) -> None:
        """Take later dice from a seed, as if used from the start, or from the system."""
        self._chance = Chance(seed)
        self._chance.skip(sum(1 for step in self._history if step.move.dice))

    # Bots.

    def seat_bot(self, player: str | int, bot: Bot) -> None:
        """Let a function move for a player, whenever `play_bots` is called."""
        if not callable(bot):
            raise SetupError(f'A bot is a function, such as pubdice.bot("expert"), not {bot!r}')
        self._bots[self.seat_of(player)] = bot

    def choose(self, among: Sequence[_T]) -> _T:
        """A bot's pick by chance. It follows the seed, and leaves the dice alone."""
        return self._chance.choose(among)

    def ask(self, bot: Bot, player: str | int) -> Move | str | None:
        """What a bot would play for a player now, in turn or out of it. Nothing is played."""
        self._asked = self.seat_of(player)
        try:
            return bot(self)
        finally:
            self._asked = None

    def play_bots(self, limit: int = _BOT_MOVES) -> int:
        """Let the bots move until the game ends, a person is to move, or `limit` moves are made.

        Returns how many were. Where throws are shared, every bot that stands chooses, and they
        throw only once no person stands.
        """
        if self.game.shares_throws:
            return next((made for made in range(limit) if not self._bot_among_many()), limit)
        game, bots = self.game, self._bots
        # Looking a policy up takes longer than following it, so it is done once for the run.
        policies = {
            seat: bot.policy(game, len(self.players))
            for seat, bot in bots.items()
            if isinstance(bot, PolicyBot) and not bot.needs_history(game)
        }
        out_of_turn = game.out_of_turn
        for made in range(limit):
            if out_of_turn and self._interrupt():
                continue
            seat = self.state.turn
            if seat in policies and (liked := policies[seat](self.state, seat)):
                self.play(liked[0] if len(liked) == 1 else self.choose(liked))
            elif seat not in bots:
                return made
            elif (move := bots[seat](self)) is None:
                raise IllegalMoveError(f"{self.turn}'s bot gave no move in its own turn")
            else:
                self.play(move)
        return limit

    def _bot_among_many(self) -> bool:
        standing = self.game.to_play(self.state)
        for seat in standing:
            if seat in self._bots and seat not in self._staying:
                move = self.ask(self._bots[seat], seat)
                if move is not None and not self.check(move, player=seat).dice:
                    self.play(move, player=seat)
                    return True
                self._staying |= {seat}
        if throws := bool(standing) and self._staying.issuperset(standing):
            self.play(next(move for move in self.moves() if move.dice))
        return throws

    def _interrupt(self) -> bool:
        for seat in interrupters(self.game, self.state):
            if seat in self._bots and (move := self.ask(self._bots[seat], seat)):
                self.play(move, player=seat)
                return True
        return False

    # As text.

    def record(self) -> str:
        """The match in the record format."""
        notes = [*self.notes.items(), *(("bot", note) for note in self.bot_notes)]
        moves = ((step.seat, step.move) for step in self._history)
        return write_record(self.game, self.players, notes, moves)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, whole or not at all."""
        write_whole(path, self.record())

    def __str__(self) -> str:
        written = self.scores.items()
        scores = in_a_row(f"{name} {'-' if score is None else score}" for name, score in written)
        rows = self.game.board(self.state, self.players)
        lines = [translated(self.game.name), *map(str, rows), tr("Scores: {scores}", scores=scores)]
        if self.over or not self.game.at_once:
            lines.append(self.result or tr("{name} to move.", name=self.turn))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Match {self.game.id}, {listed(self.players)}, {len(self._history)} moves>"


def seats_in(match: Match, names: str) -> list[int]:
    """The seats in a list such as "Ann, Bob and Cy". A whole name is never taken apart."""
    if name_key(names[:1000]) in match._seats or not (items := items_in(names)):
        return [match.seat_of(names)]
    return list(dict.fromkeys(map(match.seat_of, items)))


def hinted_seat(match: Match, player: str | int | None) -> int:
    """Whom a hint is for: by default the mover, and never somebody who is not to play."""
    if match.over:
        raise IllegalMoveError(tr("The game is over, so there is no move to hint at"))
    seat: int = match.state.turn if player is None else match.seat_of(player)
    if seat in match.game.to_play(match.state):
        return seat
    if match.game.shares_throws:
        raise IllegalMoveError(tr("{name} has held already", name=match.players[seat]))
    raise IllegalMoveError(tr("A hint is for the mover, and it is {name}'s turn", name=match.turn))


def standing_at(game: AnyGame, players: Iterable[str] | int, state: Any) -> Match:
    """A match at a position, with no moves behind it."""
    match = Match(game, players)
    match.state = state
    return match


def renamed(match: Match, names: Sequence[str]) -> Match:
    """The same game so far, between players of other names."""
    if len(names) != len(match.players):
        raise SetupError(tr("Each seat needs one name"))
    twin = match.copy()
    named = Match(match.game, names)
    twin.players, twin._seats = named.players, named._seats
    return twin


def default_names(game: AnyGame, players: int) -> list[str]:
    """Names for seats that nobody has named."""
    house = [
        "House" if game.house_seats == 1 else f"House {n + 1}" for n in range(game.house_seats)
    ]
    return [*house, *(f"Player {n + 1}" for n in range(players - len(house)))]
