"""`tortuga pack`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.setup import stop
from app.engine.game import AnyGame
from app.games import GAMES
from app.packs import checking, limits
from app.packs.faults import Faulty
from app.packs.files import files_at
from app.packs.writing import built_in_files
from app.web.faults import as_line, counted

IDS_SHOWN = 12

cli = typer.Typer(help="Write and check content packs.", no_args_is_help=True)

GameId = Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")]


def game_called(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise typer.BadParameter(f"there is no game {game_id!r}; the games are: {', '.join(GAMES)}")
    return GAMES[game_id]


@cli.command()
def export(game: GameId, folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty one.")]) -> None:
    """Write a game's built-in content as a pack to edit, with its JSON Schema."""
    files = built_in_files(game_called(game))
    try:
        if taken := [name for name in files if (folder / name).exists()]:
            stop(f"{folder / taken[0]} exists, so nothing was written. Name a new or empty folder.")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        stop(f"Cannot write {error.filename}: {error.strerror}.")
    typer.echo(f"Wrote {len(files)} files to {folder}.")


@cli.command()
def check(path: Annotated[Path, typer.Argument(help="A folder, a zip or one TOML file.")]) -> None:
    """Report every fault of a pack, or what it changes. Exits 1 on a fault."""
    checked = checked_pack(path, to_stderr=False)
    pack, changes = checked.pack, checked.changes
    typer.echo(f'"{pack.name}" is a sound pack for {GAMES[pack.game].title}. Its id is {pack.id}.')
    for verb, ids in (("Adds", changes.adds), ("Replaces", changes.replaces), ("Removes", changes.removes)):
        for kind, keys in ids.items():
            more = f" and {len(keys) - IDS_SHOWN} more" if len(keys) > IDS_SHOWN else ""
            typer.echo(f"{verb} {kind}: {', '.join(keys[:IDS_SHOWN])}{more}")
    if not (changes.touched or changes.removes):
        typer.echo("It changes nothing yet.")


def checked_pack(path: Path, *, to_stderr: bool = True) -> checking.Checked:
    try:
        return checking.check(files_at(path), GAMES)
    except Faulty as faulty:
        for fault in faulty.faults[: limits.FAULTS]:
            typer.echo(as_line(fault), err=to_stderr)
        first = f"; these are the first {limits.FAULTS}" if len(faulty.faults) > limits.FAULTS else ""
        typer.echo(f"The pack has {counted(faulty)}{first}.", err=to_stderr)
        raise typer.Exit(1) from None
