"""One game at the prompt: who is asked for a move, and what becomes of it."""

from contextlib import suppress
from functools import partial

from pubdice.core.bots import interrupters
from pubdice.core.errors import IllegalMoveError, PubdiceError, RecordError, SetupError
from pubdice.core.game import TIMEOUT
from pubdice.core.match import Match
from pubdice.core.move import Move
from pubdice.core.record_format import MAX_MOVES
from pubdice.core.words import counted
from pubdice.terminal.clock import Clock
from pubdice.terminal.keyboard import Keyboard
from pubdice.terminal.scoresheet import Scoresheet, new_path
from pubdice.terminal.screen import Screen
from pubdice.terminal.seating import seated_bots
from pubdice.terminal.shorthand import expand

# Without dice, two bots may block each other for ever.
_MOVES_WITHOUT_PEOPLE = 1000


class Sitting:
    def __init__(self, sheet: Scoresheet, screen: Screen, pace: float) -> None:
        self.match: Match = sheet.match
        self.sheet = sheet
        self.screen = screen
        self.keyboard = Keyboard()
        self.clock = Clock(self.match)
        self.bots = seated_bots(self.match)
        seats = range(self.match.game.house_seats, len(self.match.players))
        self.people = [seat for seat in seats if seat not in self.bots]
        self.real_dice = (
            self.match.game.has_dice and self.match.notes.get("dice", "").lower() == "real"
        )
        self.pace = pace if self.keyboard.is_live and screen.console.is_terminal else 0

    def play(self, move: Move, seat: int) -> None:
        """Play, save, and only then tell."""
        if len(self.match.history) >= MAX_MOVES:
            raise SetupError(f"A game may have at most {MAX_MOVES:,} moves")
        self.match.play(move, player=seat)
        self.clock.follow()
        self.save(whole=False)
        self.screen.say(self.match.tell())

    def play_typed(self, typed: str, seat: int) -> None:
        match = self.match
        if seat in self.bots:
            raise IllegalMoveError(f"{match.players[seat]} is a bot, and makes its own moves")
        move = match.check(expand(match.game, match.moves(seat), typed), player=seat)
        if move == TIMEOUT:
            raise IllegalMoveError("Only the clock plays timeout")
        if move.faces and not self.real_dice:
            raise IllegalMoveError(f'These dice are virtual: type "{move.verb}" without faces')
        self.play(self.with_faces(move), seat)

    def with_faces(self, move: Move) -> Move:
        if self.real_dice and move.dice and not move.faces:
            example = " ".join("35261"[: move.dice])
            dice = counted(move.dice, "die", "dice")
            raise IllegalMoveError(f'Throw {dice} and type the faces, as in "{example}"')
        return move

    def prepare(self) -> None:
        """Solve the game, with a progress bar, and on nobody's time."""
        from pubdice.solve.progress import progress_bar
        from pubdice.solve.solving import prepare

        with progress_bar(), self.clock.stopped():
            prepare(self.match.game, len(self.match.players))

    def bot_move(self) -> tuple[Move, int] | None:
        """What a bot wants to play now, in its turn or out of it."""
        match = self.match
        for seat in (*interrupters(match.game, match.state), match.state.turn):
            if seat in self.bots and (move := match.ask(self.bots[seat], seat)):
                return match.check(move, player=seat), seat
        return None

    @property
    def stalled(self) -> bool:
        endless = not self.people and not self.match.game.has_dice
        return endless and len(self.match.history) >= _MOVES_WITHOUT_PEOPLE

    def undo(self) -> None:
        """Take back the latest thing that a person typed, with any bots' moves since."""
        history = self.match.history
        for at in reversed(range(len(history))):
            step = history[at]
            if step.move.dice and not self.real_dice:
                raise IllegalMoveError("A throw of virtual dice cannot be taken back")
            if step.seat not in self.bots or step.move.dice:
                break
        else:
            raise IllegalMoveError("There is no move of yours to take back")
        others = [] if self.match.game.has_dice else [s for s in self.people if s != step.seat]
        if all(map(partial(self._agrees, self.match.tell(at)), others)):
            while len(history) > at:
                self.screen.say(f"Taken back: {self.match.tell()}", "italic")
                self.match.undo()
            self.clock.restart()
            self.save(whole=True)

    def _agrees(self, move: str, seat: int) -> bool:
        name = self.match.players[seat]
        self.screen.say(f"{move} {name}, may that be taken back? (y/n) ", "bold", end="")
        answer = self.keyboard.line(self.clock.left) or ""
        if not self.keyboard.is_live:
            self.screen.say(answer)
        if answer.strip().casefold() in ("y", "yes"):
            return True
        self.screen.say(f"{name} did not agree, so the move stands.")
        return False

    def save(self, whole: bool) -> None:
        """A file that fails must not stop the game, so it goes on in another."""
        try:
            self.sheet.rewrite() if whole else self.sheet.add_moves()
        except RecordError as error:
            self.screen.say(f"{error}.", "bold red")
            with suppress(PubdiceError):
                self.sheet.move_to(new_path(self.match))
                self.screen.say(f"The game is now saved in {self.sheet.path}", "bold red")
                return
            self.screen.say(
                f"Nothing can be saved. Keep this record:\n{self.match.record()}", whole=True
            )
