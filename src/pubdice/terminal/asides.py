"""What can be typed at the prompt besides a move."""

from collections.abc import Callable

from pubdice.core.errors import SetupError
from pubdice.core.referee import examples
from pubdice.core.rules_sheet import rules_text
from pubdice.terminal.calculator import calculate
from pubdice.terminal.shorthand import shortest
from pubdice.terminal.sitting import Sitting

_LONGEST_NOTES = 2000


class Quit(Exception):
    """The players are stopping."""


def _help(sitting: Sitting, seat: int, rest: str) -> None:
    """show this"""
    match, say = sitting.match, sitting.screen.say
    open_moves = () if sitting.sums.faces else match.moves(seat)
    say(f"Moves look like this: {', '.join(e for e in examples(match.game) if e != 'timeout')}.")
    for verb in dict.fromkeys(move.verb for move in open_moves):
        kind = [move for move in open_moves if move.verb == verb]
        for move in dict.fromkeys((kind[0], kind[-1])):
            if (short := shortest(match.game, open_moves, move)) != str(move):
                say(f"  {short:12}short for {move}")
    say(f"  {'Enter':12}play the only open move")
    if sitting.real_dice:
        say(f"  {'3 5':12}the faces that were thrown")
    if match.game.out_of_turn:
        say(f"  {'NAME: MOVE':12}move out of turn. It works for calc and note too")
    for word, aside in ASIDES.items():
        say(f"  {word:12}{aside.__doc__}")


def _hint(sitting: Sitting, seat: int, rest: str) -> None:
    """value every open move"""
    from pubdice.coach.hints import hint
    from pubdice.terminal.practice import tell_line

    sitting.prepare()
    found = hint(sitting.match)
    sitting.note_hint()
    sitting.screen.say(str(found))
    tell_line(sitting.screen, found.line)


def _tutor(sitting: Sitting, seat: int, rest: str) -> None:
    """be stopped before a costly choice, or no longer"""
    sitting.tutored ^= {seat}
    name = sitting.match.players[seat]
    if seat not in sitting.tutored:
        sitting.screen.say(f"The tutor is off for {name}.")
        return
    sitting.screen.say(f"The tutor is on for {name}.")
    if sitting.real_dice:
        sitting.screen.say('To be stopped in time, type "roll" before you throw.')


def _undo(sitting: Sitting, seat: int, rest: str) -> None:
    """take back the last choice, or a throw of real dice"""
    sitting.undo()


def _board(sitting: Sitting, seat: int, rest: str) -> None:
    """draw the board again"""
    sitting.screen.draw(sitting.match, facts=not sitting.sums.faces)


def _rules(sitting: Sitting, seat: int, rest: str) -> None:
    """explain the game"""
    sitting.screen.say(rules_text(sitting.match.game))


def _calc(sitting: Sitting, seat: int, rest: str) -> None:
    """work out a sum: calc 65-12-11"""
    sitting.screen.say(f"{rest} = {calculate(rest)}")


def _note(sitting: Sitting, seat: int, rest: str) -> None:
    """jot something down, or read your notes"""
    notes, key = sitting.match.notes, f"x-notes-{seat + 1}"
    if rest:
        longer = " | ".join(filter(None, (notes.get(key), rest)))
        if len(longer) > _LONGEST_NOTES:
            raise SetupError(f"The notepad is full: it holds {_LONGEST_NOTES:,} characters")
        notes[key] = longer
        sitting.save(whole=True)
    sitting.screen.say(f"{sitting.match.players[seat]}'s notes: {notes.get(key, 'none yet')}")


def _quit(sitting: Sitting, seat: int, rest: str) -> None:
    """stop. The game is saved"""
    raise Quit


ASIDES: dict[str, Callable[[Sitting, int, str], None]] = {
    "undo": _undo,
    "hint": _hint,
    "tutor": _tutor,
    "calc": _calc,
    "note": _note,
    "board": _board,
    "rules": _rules,
    "help": _help,
    "quit": _quit,
}
SHORT_ASIDES = {"?": "help", "u": "undo", "q": "quit", "exit": "quit", "notes": "note"}
