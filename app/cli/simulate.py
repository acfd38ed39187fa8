"""`tortuga simulate`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
import rich
import typer

from app.cli import simulation
from app.cli.pack import GameId, checked_pack, game_called
from app.engine.game import AnyGame, convert_options
from app.packs.pack import game_with


class BotKind(StrEnum):
    standard = "standard"
    random = "random"


def simulate(
    game: GameId,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seats: Annotated[int | None, typer.Option(help="Default: the middle of the game's range.")] = None,
    bot: BotKind = BotKind.standard,
    seed: Annotated[str, typer.Option(help="The same seed plays the same games.")] = "0",
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A game option; repeatable.")] = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="Each game is a whole campaign.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    pack: Annotated[Path | None, typer.Option(help="A pack to play with: a folder, a zip or one TOML file.")] = None,
) -> None:
    """Let bots play, with no server. Exits 1 on any error, with the seed that repeats it."""
    rules = game_called(game)
    if pack:
        checked = checked_pack(pack).pack
        if checked.game != game:
            raise typer.BadParameter(f"that pack is for {checked.game}, not {game}")
        rules = game_with(rules, checked)
    seats = rules.seats[(len(rules.seats) - 1) // 2] if seats is None else seats
    options = dict(map(_key_and_value, option or []))
    try:
        _check_set_up(rules, options, seats, campaign)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error

    report = simulation.simulate(rules, options, seats, simulation.seeds(seed, games), bot=bot, campaign=campaign)
    if as_json:
        typer.echo(msgspec.json.encode(report))
    else:
        rich.print(simulation.as_table(f"{rules.title}, {seats} {bot} bots", report))
    raise typer.Exit(1 if report.errors else 0)


def _key_and_value(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f"--option takes KEY=VALUE, not {text!r}")
    try:
        return key.strip(), json.loads(value.lower())
    except ValueError:
        return key.strip(), value.strip()


def _check_set_up(game: AnyGame, options: dict[str, Any], seats: int, campaign: bool) -> None:
    if not campaign:
        game.read_options(options, seats)
    elif game.campaign is None:
        raise ValueError(f"{game.title} has no campaign")
    else:
        game.check_seats(seats)
        convert_options(options, game.campaign.options)
