"""The one place that decides whether a move is allowed, and says why not."""

from functools import lru_cache

from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import AnyGame, Game, Names, S
from pubdice.core.i18n.cannot import Cannot, cannot, cannot_n
from pubdice.core.i18n.languages import reader_language, reads_english
from pubdice.core.i18n.messages import tr, translated, trn
from pubdice.core.i18n.move_words import spoken
from pubdice.core.i18n.words import followed, in_a_row, listed, quoted, suggestion
from pubdice.core.move import FACES, Move, read_move, told_apart
from pubdice.core.sheets.judging import judge_entry
from pubdice.core.sheets.sheet import SheetGame
from pubdice.core.typed_moves import move_meant, verbs


def judge(game: Game[S], state: S, seat: int, given: Move | str, names: Names) -> Move:
    """The move that a text or value stands for, if the seat may play it.

    A throw comes back with its faces if it named them.
    """
    if isinstance(game, SheetGame):
        return judge_entry(game, state, seat, given, names)
    try:
        return _judge(game, state, seat, given, names)
    except IllegalMoveError as refusal:
        if state.turn is not None and (reminder := game.reminder(state, names)):
            raise IllegalMoveError(followed(str(refusal), reminder)) from None
        raise


def _judge(game: Game[S], state: S, seat: int, given: Move | str, names: Names) -> Move:
    if state.turn is None:
        # Translators: In every "{name} cannot {move}: …", {move} is a move's name, such as
        # "shut 3 5", and needs quotation marks round it.
        over = cannot("{name} cannot {move}: the game is over")
        raise _refusal(names[seat], read_move(str(given)), over)
    open_moves = tuple(game.moves(state, seat))
    if given in open_moves:
        return open_moves[open_moves.index(given)]
    typed, found = _look_up(game, open_moves, str(given), reader_language.get())
    if found:
        return found
    if throws := _throws_named(open_moves, typed):
        reason = game.why_not(state, seat, typed) or _bad_throw(throws, typed)
        raise _refusal(names[seat], typed, reason, _how_to_give_total(game, throws, typed))
    if typed.verb not in verbs(game):
        raise IllegalMoveError(_no_such_move(game, typed.verb))
    if game.accepts(state, seat, typed):
        return typed
    in_order = Move(typed.verb, tuple(sorted(typed.numbers)))
    if typed.numbers == typed.args and game.accepts(state, seat, in_order):
        return in_order
    waits = seat != state.turn and not game.at_once
    if waits and all(move.verb != typed.verb for move in open_moves):
        waiting = cannot("{name} cannot {move}: it is {mover}'s turn", mover=names[state.turn])
        raise _refusal(names[seat], typed, waiting)
    raise _refusal(names[seat], typed, game.why_not(state, seat, typed) or _instead(open_moves))


# A table reads each move twice, and a record has the same few lines over and over.
@lru_cache(maxsize=4096)
def _look_up(
    game: AnyGame, open_moves: tuple[Move, ...], text: str, language: str
) -> tuple[Move, Move | None]:
    """What a text means, and the open move that it is, if any. The language is only a key."""
    typed = move_meant(game, open_moves, read_move(text))
    for move, spelt in zip(open_moves, told_apart(open_moves), strict=True):
        if spelt is not move and str(spelt) == str(typed):
            return typed, move
    for move in open_moves:
        if move[:2] == typed[:2]:
            return typed, move
    throws = _throws_named(open_moves, typed)
    loose = (game.loose_throw(throw, typed) for throw in throws)
    return typed, _throw(throws, typed) or next(filter(None, loose), None)


def _throws_named(open_moves: tuple[Move, ...], typed: Move) -> list[Move]:
    return [move for move in open_moves if move.dice and move.verb == typed.verb]


def _throw(throws: list[Move], typed: Move) -> Move | None:
    faces = typed.numbers
    words = typed.args[: len(typed.args) - len(faces)]
    for throw in throws:
        if words in ((), throw.args) and len(faces) == throw.dice and set(faces) <= set(FACES):
            return throw.showing(faces)
    return None


def _no_such_move(game: AnyGame, verb: str) -> str:
    known = [*map(spoken, verbs(game))]
    unknown = tr(
        "{game} has no move {typed}.", game=translated(game.name), typed=quoted(spoken(verb))
    )
    return unknown + suggestion(verb, known, tr("The moves are {moves}.", moves=listed(known)))


def _bad_throw(throws: list[Move], typed: Move) -> Cannot:
    if typed.numbers != typed.args or not typed.args:
        return _instead(tuple(throws))
    wrong = [face for face in typed.numbers if face not in FACES]
    if wrong and wrong[0] > FACES[-1]:
        return cannot(
            "{name} cannot {move}: a die shows 1 to 6, never {face}."
            " Give each die's face, with a space between",
            face=wrong[0],
        )
    if wrong:
        return cannot("{name} cannot {move}: a die shows 1 to 6, never {face}", face=wrong[0])
    given = len(typed.numbers)
    *others, last = (throw.dice for throw in throws)
    if others:
        due = listed((trn("{count} die", "{count} dice", n) for n in (*others, last)), "or")
        # Translators: {dice} is such as "2 dice or 1 die", and {given} is a number.
        return cannot(
            "{name} cannot {move}: this throw is with {dice}, not {given}", dice=due, given=given
        )
    return cannot_n(
        "{name} cannot {move}: this throw is with {count} die, not {given}",
        "{name} cannot {move}: this throw is with {count} dice, not {given}",
        last,
        given=given,
    )


def _how_to_give_total(game: AnyGame, throws: list[Move], typed: Move) -> str:
    total = Move(typed.verb, ("total", *typed.args))
    if not any(game.loose_throw(throw, total) for throw in throws):
        return ""
    return tr(
        'For two dice that made {total}, write "{move}"', total=typed.args[0], move=spoken(total)
    )


def _instead(open_moves: tuple[Move, ...]) -> Cannot:
    shown = [quoted(spoken(move)) for move in told_apart(open_moves)[:6]]
    if len(open_moves) > len(shown):
        return cannot(
            "{name} cannot {move}: the open moves are {moves} and others", moves=in_a_row(shown)
        )
    return cannot_n(
        "{name} cannot {move}: the open move is {moves}",
        "{name} cannot {move}: the open moves are {moves}",
        len(shown),
        moves=listed(shown),
    )


def _refusal(name: str, move: Move, reason: str, advice: str = "") -> IllegalMoveError:
    if not isinstance(reason, Cannot):
        # Translators: {move} needs quotation marks round it. {reason} is a plug-in's own words.
        reason = cannot("{name} cannot {move}: {reason}", reason=reason)
    # English runs the move into the sentence, as in "cannot shut 3 and 5". Others quote it.
    runs_on = reads_english() and move.args and move.numbers == move.args
    what = f"{move.verb} {listed(move.args)}" if runs_on else spoken(move)
    return IllegalMoveError(followed(reason.sentence(name=name, move=what[:80]), advice))
