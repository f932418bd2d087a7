"""The conversation: draw, ask, explain a slip, and ask again."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable

from pubdice.coach.bots import chance_note
from pubdice.core.catalogue.rules_text import advice_flags, in_force
from pubdice.core.errors import IllegalMoveError, PubdiceError, SetupError
from pubdice.core.game import TIMEOUT
from pubdice.core.i18n.messages import number, tr, translated, trc, trn
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import listed, quoted, suggestion
from pubdice.core.records.text import MAX_MOVES
from pubdice.core.typed_moves import examples, is_move, verb_meant, verbs
from pubdice.evening.play.automatic import Planned
from pubdice.terminal.asides import ASIDES, SHORT_ASIDES, Quit
from pubdice.terminal.own_words import to_type, word_meant, words_of
from pubdice.terminal.room import Room
from pubdice.terminal.shorthand import expand, offered
from pubdice.terminal.sitting import Sitting

_IDLE_LINES = 1000


class Prompt:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.match, self.screen, self.keyboard = sitting.match, sitting.screen, sitting.keyboard
        self._room = Room(sitting) if self.match.game.shares_throws else None
        self._drawn: object = None
        self._idle_lines = 0

    def run(self) -> None:
        try:
            self._welcome()
            if any(note.endswith("expert") for note in self.match.bot_notes):
                self.sitting.prepare()
            self._warn_of_chance()
            while not self._stalled and (not self.match.over or self._last_chance()):
                if not self.match.over:
                    self._next_move()
        except (EOFError, KeyboardInterrupt):
            self.screen.say("")
        except Quit:
            pass
        finally:
            self.sitting.close()
        self._farewell()

    @property
    def _stalled(self) -> bool:
        return self.sitting.play.paused and not self.sitting.people

    def _welcome(self) -> None:
        match, say = self.match, self.screen.say
        say(f"{translated(match.game.name)}: {listed(match.players)}.", "bold")
        if match.game.first_seat:
            say(
                tr(
                    "{name} sits first, as {role}.",
                    name=match.players[0],
                    role=translated(match.game.first_seat),
                )
            )
        if changes := in_force(match.game):
            say(tr("In force: {rules}.", rules="; ".join(changes)))
        if match.game.advice:
            say(f"{translated(match.game.advice.text)} ({advice_flags(match.game)})", "dim")
        if self.sitting.file:
            say(tr("Every move is saved in {file}", file=self.sitting.file.path), "dim", whole=True)
        if self.sitting.people:
            say(tr('Type "{help}" for help.', help=to_type("help")), "dim")
        else:
            say(tr("No person has a move here."), "dim")

    def _warn_of_chance(self) -> None:
        bots = self.sitting.bots.values()
        if bots and (note := chance_note(self.match.game, len(self.match.players), bots)):
            self.screen.say(note, "dim")

    def _farewell(self) -> None:
        if self.match.over:
            self._draw_ending()
        elif self._stalled:
            self.screen.say(tr("The bots keep blocking each other, so the game stops here."))
        if self.sitting.file is None:
            return
        path = str(self.sitting.file.path)
        path = subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
        if self.match.over and self.sitting.on_sheet:
            return
        if self.match.over:
            self.screen.say(
                tr("Luck or skill? pubdice review {file}", file=path), "dim", whole=True
            )
        else:
            self.screen.say(
                tr("Saved. To go on: pubdice play --resume {file}", file=path),
                whole=True,
            )

    def _next_move(self) -> None:
        sitting = self.sitting
        if sitting.play.paused:
            self.screen.say(tr("Nobody seems to be there. Press Enter to go on."), "bold")
            self.keyboard.line()
            sitting.go_on()
        elif room := self._room:
            if not room.moves_by_itself():
                self._draw()
                typed = self._ask(room.question(), room.speaker) or ""
                self._obey(typed, room.seat, lambda *_: room.play(typed))
        elif planned := sitting.plan():
            self._play(planned)
        elif (seat := self.match.seat) in sitting.bots:
            raise SetupError(tr("A game may have at most {most} moves", most=number(MAX_MOVES)))
        else:
            self._draw()
            question = tr("Open: {moves}", moves=offered(self.match, seat))
            if sitting.on_sheet:
                question = self._how_to_enter()
            if sitting.sums.faces:
                question = tr("Add the dice. Which tiles will you shut?")
            line = self._ask(question, self.match.players[seat])
            # Enter alone makes the only open move, and a sheet has none.
            if line is not None and (line.strip() or not sitting.on_sheet):
                self._obey(line, seat, sitting.play_typed)

    def _how_to_enter(self) -> str:
        entries = [*map(spoken, examples(self.match.game))]
        for_another = f"{self.match.to_play[-1]}: {entries[0]}"
        return tr(
            'Enter {entries}. For anybody else, put the name first: "{example}"',
            entries=listed(map(quoted, entries), "or"),
            example=for_another,
        )

    def _play(self, planned: Planned) -> None:
        if planned.move == TIMEOUT:
            self.keyboard.drop_half_typed()
        elif planned.move.dice and self.sitting.real_dice:
            self._throw_for_bot(planned)
            return
        elif self._interrupted():
            return
        self.sitting.play_planned(planned)

    def _interrupted(self) -> bool:
        """Pause before a bot's move. Where a person may move out of turn, listen meanwhile."""
        sitting = self.sitting
        if not (sitting.pace and sitting.people and self.match.game.out_of_turn):
            time.sleep(sitting.seconds_until_due)
            return False
        line = self.keyboard.line(sitting.seconds_until_due + sitting.pace)
        if line and line.strip():
            self._obey(line, sitting.people[0], sitting.play_typed)
        return bool(line and line.strip())

    def _throw_for_bot(self, planned: Planned) -> None:
        _, seat, throw = planned

        def play(typed: str, _: int) -> None:
            move = self.match.check(expand(self.match.game, [throw], typed), player=seat)
            if move.dice != throw.dice:
                raise IllegalMoveError(
                    trn(
                        "{name} chose to throw {count} die",
                        "{name} chose to throw {count} dice",
                        throw.dice,
                        name=name,
                    )
                )
            self.sitting.play_planned(planned, move)

        name = self.match.players[seat]
        question = trn(
            "Throw {count} die for {name}.", "Throw {count} dice for {name}.", throw.dice, name=name
        )
        self._obey(
            self._ask(question, trc("a prompt for what dice show", "Faces")) or "", seat, play
        )

    def _last_chance(self) -> bool:
        """The throw that ended a game may have been mistyped too."""
        if not (self.sitting.real_dice or self.sitting.on_sheet):
            return False
        self._draw_ending()
        line = (
            self._ask(tr('Press Enter to finish, or type "{undo}".', undo=to_type("undo")), "")
            or ""
        )
        if line.strip():
            self._obey(line, self.match.history[-1].seat, self.sitting.play_typed)
        return bool(line.strip())

    def _draw(self) -> bool:
        position = (len(self.match.history), self.match.state)
        if is_new := position != self._drawn:
            self._drawn, self._idle_lines = position, 0
            self.screen.draw(self.match, facts=not self.sitting.sums.faces)
        return is_new

    def _draw_ending(self) -> None:
        if self._draw():
            self.screen.say(self.match.result or "", "bold yellow")

    def _ask(self, question: str, who: str) -> str | None:
        self._idle_lines += 1
        if self._idle_lines > _IDLE_LINES and not self.keyboard.is_live:
            raise SetupError(
                tr(
                    "The input has {most} lines in a row that play no move",
                    most=number(_IDLE_LINES),
                )
            )
        left, timer = self.sitting.seconds_left, self.sitting.timer
        self.screen.say(question, "cyan")
        if left is not None:
            self.screen.say(timer())
        self.screen.say(f"{who}> ", "bold", end="")
        tick = None if left is None else lambda: self.screen.rewrite_line_above(timer())
        line = self.keyboard.line(left, tick)
        if line is None or not self.keyboard.is_live:
            self.screen.say(line or "")
        return line

    def _obey(self, line: str, seat: int, play: Callable[[str, int], None]) -> None:
        try:
            seat, typed = self._speaker(line, seat)
            word, _, rest = " ".join(typed.split()).partition(" ")
            word = word_meant(SHORT_ASIDES.get(word.casefold(), word.casefold()))
            moves = verbs(self.match.game)
            word = verb_meant(self.match.game, word)
            if word == "undo" and (self.sitting.on_sheet or (self._room and typed != line)):
                self.sitting.undo_entry(None if typed == line else seat)
            elif word in ASIDES and word not in moves:
                ASIDES[word].do(self.sitting, seat, rest)
            elif (
                len(word) > 3
                and not (self._room and self._room.names_somebody(line))
                and not is_move(self.match.game, typed)
                and not suggestion(word, [*moves, *self._own_words(seat)])
                and (close := suggestion(word, map(to_type, ASIDES)))
            ):
                raise IllegalMoveError(tr("There is no move {typed}.", typed=quoted(word)) + close)
            else:
                play(typed, seat)
                self._idle_lines = 0
        except PubdiceError as error:
            self.screen.say(str(error), "red")

    def _own_words(self, seat: int) -> list[str]:
        moves = (*map(str, self.match.moves(seat)), *examples(self.match.game))
        return [word for move in moves if spoken(move) != move for word in words_of(move)]

    def _speaker(self, line: str, mover: int) -> tuple[int, str]:
        """Split "Bob: call". A name may hold colons, and so may a note."""
        for at in reversed([at for at, letter in enumerate(line[:200]) if letter == ":"]):
            try:
                return self.match.seat_of(line[:at]), line[at + 1 :]
            except IllegalMoveError:
                if (
                    not self._room
                    and at == line.index(":")
                    and word_meant(line.split()[0].casefold()) not in ASIDES
                ):
                    raise
        return mover, line
