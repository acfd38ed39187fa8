"""Commands with which a host looks after what is stored. All but `restore` can run while the server does."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from app.campaigns.checkup import check_everything
from app.cli.setup import read_settings, with_database
from app.games import GAMES
from app.rooms.harbour import Harbour
from app.store import schema
from app.store.backup import restore_backup, write_backup
from app.store.campaigns import CampaignRecord, find_campaign, list_campaigns
from app.store.database import Database
from app.store.errors import SetupError
from app.store.people import another_token
from app.store.rooms import RoomRecord, delete_crew, find_room, list_rooms

T = TypeVar("T")

Id = Annotated[str, typer.Argument(metavar="ID", help="A room's or a campaign's, from `tortuga list`.")]


def backup(file: Path) -> None:
    """Write the whole database to one file, which fits SQLite and Postgres alike."""
    rows = with_database(read_settings(), lambda database: database.at_one_moment(lambda c: write_backup(c, file)))
    typer.echo(f"Wrote {rows} rows to {file}.")


def restore(file: Path) -> None:
    """Fill an empty database from a backup. On any fault nothing is changed."""
    rows = with_database(read_settings(), lambda database: database.alone(lambda c: restore_backup(c, file)))
    typer.echo(f"Restored {rows} rows from {file}.")


def doctor() -> None:
    """Open every stored room, campaign and pack, and list those that fail. It changes nothing."""
    report = _with_current_database(lambda database: check_everything(Harbour(database, GAMES)))
    for fault in report.faults:
        typer.echo(fault)
    if report.packs:
        typer.echo(f"Checked {report.packs} packs.")
    typer.echo(f"Checked {report.rooms} rooms and {report.campaigns} campaigns: {len(report.faults)} failed.")
    raise typer.Exit(1 if report.faults else 0)


def list_all() -> None:
    """List campaigns and rooms, the latest first."""

    async def work(database: Database) -> list[CampaignRecord | RoomRecord]:
        return [*await list_campaigns(database), *await list_rooms(database)]

    for record in _with_current_database(work):
        last_played = datetime.fromtimestamp(record.updated_at / 1000, UTC)
        typer.echo(f"{record.id}  {last_played:%Y-%m-%d}  {_describe(record)}")


def delete(found_id: Id, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete a room, or a campaign with all its rooms and sheets, for good."""
    record = _with_current_database(lambda database: _find(database, found_id))
    if isinstance(record, RoomRecord) and record.campaign_id:
        raise typer.BadParameter(f"that room is a chapter of the campaign {record.campaign_id}; delete the campaign")
    if not yes:
        typer.confirm(f"Delete the {_describe(record)}?", abort=True)
    _with_current_database(lambda database: database.commit(delete_crew(record.crew.id)))
    typer.echo(f"Deleted {record.id}.")


def host_link(found_id: Id) -> None:
    """Print a link that signs a browser in as the host of a room or campaign, for one who has lost the cookie."""

    async def work(database: Database) -> tuple[str, str]:
        host = (await _find(database, found_id)).crew.host
        return host.name, await another_token(database, host.id)

    name, token = _with_current_database(work)
    typer.echo(f"Whoever opens this link plays as {name}, so send it to nobody else:", err=True)
    if not (address := read_settings().public_url):
        typer.echo("TORTUGA_PUBLIC_URL is not set: put the server's own address before the #.", err=True)
    typer.echo(f"{address or 'http://127.0.0.1:8000'}/#/sign-in/{token}")


def _with_current_database(work: Callable[[Database], Awaitable[T]]) -> T:
    """Only `serve` migrates: an older server may still be running on this database."""

    async def checked(database: Database) -> T:
        revision = await database.at_one_moment(schema.revision_of)
        schema.check_known(revision, "The database")
        if revision != schema.revisions()[0]:
            state = "is from an older version" if revision else "is empty"
            raise SetupError(f"{database.label} {state}. Check DATABASE_URL, or run `tortuga serve` once.")
        return await work(database)

    return with_database(read_settings(), checked)


async def _find(database: Database, found_id: str) -> CampaignRecord | RoomRecord:
    record = await find_campaign(database, found_id) or await find_room(database, found_id)
    if record is None:
        raise SetupError(f"No room or campaign has the id {found_id!r}. `tortuga list` shows them.")
    return record


def _describe(record: CampaignRecord | RoomRecord) -> str:
    if isinstance(record, CampaignRecord):
        what = f'campaign "{record.name}" of {record.game}, chapter {record.chapter}'
    else:
        what = f"room of {record.game}, {record.status}" + (f", in {record.campaign_id}" if record.campaign_id else "")
    return f"{what}, hosted by {record.crew.host.name}"
