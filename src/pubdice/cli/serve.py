import typer

app = typer.Typer()


def serve_and_open() -> None:
    raise NotImplementedError
