"""Flags and output that several commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from pubdice.coach.result import Result
from pubdice.core.catalogue.finding import all_games, make_game
from pubdice.core.errors import PubdiceError, RecordError, SetupError
from pubdice.core.game import AnyGame
from pubdice.core.i18n.messages import tr
from pubdice.core.i18n.words import printable, quoted
from pubdice.core.match import Match
from pubdice.core.records.reader import load
from pubdice.core.variants import with_variant


def complete_game(incomplete: str) -> list[str]:
    return [kind.id for kind in all_games() if kind.id.startswith(incomplete)]


GameArgument = Annotated[
    str,
    typer.Argument(metavar="GAME", help="See: pubdice games.", autocompletion=complete_game),
]
RuleFlags = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="Set an option of the game. Repeats."),
]
VariantFlag = Annotated[
    list[str] | None,
    typer.Option("--variant", metavar="NAME", help="A named set of options. Repeats."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON, a line for each input.")]


def pairs(flags: Iterable[str] | None, flag: str = "--rule") -> dict[str, str]:
    """Repeated `key=value` flags, as a mapping."""
    found: dict[str, str] = {}
    for given in flags or ():
        key, equals, value = given.partition("=")
        if not equals:
            raise SetupError(
                tr("{flag} takes key=value, not {typed}", flag=flag, typed=quoted(given))
            )
        if key in found:
            raise SetupError(tr("{flag} gives {key} twice", flag=flag, key=quoted(key)))
        found[key] = value
    return found


def game_from(name: str, rules: Iterable[str] | None, variants: list[str] | None) -> AnyGame:
    return make_game(name, with_variant(pairs(rules), *variants or ()))


def read_match(file: str) -> Match:
    """The record in a file, or on standard input for "-"."""
    return load(sys.stdin.buffer if file == "-" else file)


def print_json(value: object) -> None:
    # ASCII with escapes reads the same whatever the encoding of the pipe.
    print(json.dumps(value), flush=True)


def print_result(result: Result, as_json: bool) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        print(result, flush=True)


def complain(message: str) -> None:
    print(f"pubdice: {printable(message)}", file=sys.stderr)


def report(error: PubdiceError, as_json: bool, file: str = "") -> None:
    if not as_json:
        named = file and file != "-" and file not in str(error)
        complain(f"{file}: {error}" if named else str(error))
    elif isinstance(error, RecordError):
        print_json({"error": error.cause, "line": error.line})
    else:
        print_json({"error": str(error), "line": None})


@contextmanager
def refusals(as_json: bool, file: str = "") -> Iterator[None]:
    """Report a refusal in the form that was asked for, and exit with status 1."""
    try:
        yield
    except PubdiceError as error:
        report(error, as_json, file)
        raise typer.Exit(1) from None


def for_each_record(
    files: Iterable[str], as_json: bool, show: Callable[[str, Match], None]
) -> None:
    """Go on past a bad file, and exit with status 1 at the end if there was one."""
    failed = False
    for file in files:
        try:
            show(file, read_match(file))
        except PubdiceError as error:
            report(error, as_json, file)
            failed = True
    if failed:
        raise typer.Exit(1)
