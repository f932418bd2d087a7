"""The one place that decides whether a move is allowed, and says why not."""

from functools import lru_cache

from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import AnyGame, Game, Names, S
from pubdice.core.move import FACES, Move, read_move, told_apart
from pubdice.core.typed_forms import verb_meant
from pubdice.core.words import counted, listed, quoted, suggestion


def judge(game: Game[S], state: S, seat: int, given: Move | str, names: Names) -> Move:
    """The move that a text or value stands for, if the seat may play it.

    A throw comes back with its faces if it named them.
    """
    try:
        return _judge(game, state, seat, given, names)
    except IllegalMoveError as refusal:
        if state.turn is not None and (reminder := game.reminder(state, names)):
            raise IllegalMoveError(f"{str(refusal).removesuffix('.')}. {reminder}") from None
        raise


def _judge(game: Game[S], state: S, seat: int, given: Move | str, names: Names) -> Move:
    typed = read_move(str(given))
    if state.turn is None:
        raise _refusal(names[seat], typed, "the game is over")
    open_moves = game.moves(state, seat)
    for move, spelt in zip(open_moves, told_apart(open_moves), strict=True):
        if move == given or (spelt is not move and str(spelt) == str(typed)):
            return move
    for move in open_moves:
        if move.args == typed.args and move.verb == typed.verb:
            return move
    if throws := [move for move in open_moves if move.dice and move.verb == typed.verb]:
        if throw := _throw(throws, typed):
            return throw
        for throw in throws:
            if loose := game.loose_throw(throw, typed):
                return loose
        reason = game.why_not(state, seat, typed) or _bad_throw(throws, typed)
        total = Move(typed.verb, ("total", *typed.args))
        if any(game.loose_throw(throw, total) for throw in throws):
            reason += f'. For two dice that made {typed.args[0]}, write "{total}"'
        raise _refusal(names[seat], typed, reason)
    if (meant := verb_meant(typed.verb, verbs(game))) != typed.verb:
        return _judge(game, state, seat, typed._replace(verb=meant), names)
    if typed.verb not in verbs(game):
        known = f" The moves are {listed(verbs(game))}."
        close = suggestion(typed.verb, verbs(game))
        raise IllegalMoveError(f"{game.name} has no move {quoted(typed.verb)}.{close or known}")
    if game.accepts(state, seat, typed):
        return typed
    in_order = Move(typed.verb, tuple(sorted(typed.numbers)))
    if typed.numbers == typed.args and game.accepts(state, seat, in_order):
        return in_order
    if seat != state.turn and all(move.verb != typed.verb for move in open_moves):
        raise _refusal(names[seat], typed, f"it is {names[state.turn]}'s turn")
    raise _refusal(names[seat], typed, game.why_not(state, seat, typed) or _instead(open_moves))


@lru_cache(maxsize=256)
def examples(game: AnyGame) -> tuple[str, ...]:
    """An example of each kind of move."""
    return game.usage or tuple({move.verb: str(move) for move in game.every_move()}.values())


@lru_cache(maxsize=256)
def verbs(game: AnyGame) -> tuple[str, ...]:
    """The words that a move can start with."""
    shown = [example.split()[0] for example in game.usage]
    return tuple(dict.fromkeys([*shown, *(move.verb for move in game.every_move())]))


def _throw(throws: list[Move], typed: Move) -> Move | None:
    faces = typed.numbers
    words = typed.args[: len(typed.args) - len(faces)]
    for throw in throws:
        if words in ((), throw.args) and len(faces) == throw.dice and set(faces) <= set(FACES):
            return throw.showing(faces)
    return None


def _bad_throw(throws: list[Move], typed: Move) -> str:
    if typed.numbers != typed.args or not typed.args:
        return _instead(tuple(throws))
    if wrong := [face for face in typed.numbers if face not in FACES]:
        apart = ". Give each die's face, with a space between" if wrong[0] > 6 else ""
        return f"a die shows 1 to 6, never {wrong[0]}{apart}"
    due = listed((counted(throw.dice, "die", "dice") for throw in throws), "or")
    return f"this throw is with {due}, not {len(typed.numbers)}"


def _instead(open_moves: tuple[Move, ...]) -> str:
    shown = [*map(quoted, told_apart(open_moves)[:6]), *(["others"] if len(open_moves) > 6 else [])]
    return f"the open {'move is' if len(shown) == 1 else 'moves are'} {listed(shown)}"


def _refusal(name: str, move: Move, reason: str) -> IllegalMoveError:
    plain = move.args and move.numbers == move.args
    what = f"{move.verb} {listed(move.args)}" if plain else str(move)
    return IllegalMoveError(f"{name} cannot {what[:80]}: {reason}")
