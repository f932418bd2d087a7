"""`pubdice games` and `pubdice rules`."""

import shutil
from textwrap import fill

import typer

from pubdice.cli.common import GameArgument
from pubdice.core.catalogue import all_games, find_game
from pubdice.core.rules_sheet import rules_text

app = typer.Typer()


@app.command()
def games() -> None:
    """List the games."""
    column = max(len(kind.id) for kind in all_games()) + 2
    indent = " " * column
    for kind in all_games():
        print(f"{kind.id:{column}}{kind.name}, for {kind.seating()}")
        print(fill(kind.summary, _width(), initial_indent=indent, subsequent_indent=indent))


@app.command()
def rules(game: GameArgument) -> None:
    """Explain a game, with its rulings and options."""
    print(rules_text(find_game(game), _width()))


def _width() -> int:
    return max(40, min(shutil.get_terminal_size().columns - 2, 98))
