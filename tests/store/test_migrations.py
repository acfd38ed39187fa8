import asyncio
import os
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app import bundled
from app.settings import Settings
from app.store import schema
from app.store.migrate import migrate
from app.store.opening import open_database
from app.store.tables import metadata
from tests.support.client import started, toy_server
from tests.support.database import count, sql
from tests.support.launcher import Forked

NEXT_MIGRATION = """
import os
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    op.add_column("players", sa.Column("parrot", sa.Text))
    op.execute("UPDATE players SET parrot = 'Flint'")
    with op.batch_alter_table("rooms") as rooms:  # SQLite drops the table for this, which must not take its moves.
        rooms.alter_column("pace", nullable=True)
    if os.environ.get("DIE"):
        os.kill(os.getpid(), 9)
    op.create_table("perches", sa.Column("id", sa.Text, primary_key=True))
"""


def test_the_migrations_build_the_tables_that_the_code_uses(database_url, tmp_path):
    async def differences():
        database = open_database(Settings(DATABASE_URL=database_url))
        try:
            await migrate(database, tmp_path)
            return await database.alone(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
        finally:
            await database.close()

    assert asyncio.run(differences()) == []


@pytest.fixture
def upgrade(tmp_path):
    """Start a later Tortuga, which has one more migration."""
    folder = shutil.copytree(bundled.MIGRATIONS, tmp_path / "migrations")
    (folder / "versions/next.py").write_text(NEXT_MIGRATION.format(head=schema.revisions()[0]))

    def run(server, **env):
        streams = {"stdout": os.devnull, "stderr": tmp_path / "upgrade.log"}
        return Forked("tests.support.next_version", [str(folder)], server.env | env, **streams).wait()

    return run


def test_a_migration_killed_half_way_completes_at_the_next_start_after_a_backup(database_url, tmp_path, upgrade):
    with toy_server(tmp_path / "data", database_url) as server:
        anne, _ = started(server)
        anne.play("step")
        state = anne.state()

    assert upgrade(server, DIE="1") == -9
    assert len(sql(database_url, "SELECT * FROM players")[0]) == 3
    assert upgrade(server) == 0
    assert sql(database_url, "SELECT parrot FROM players") == [("Flint",), ("Flint",)]
    assert count(database_url, "moves") == state["seq"] + 1

    older = toy_server(tmp_path / "older")
    assert older.run("restore", max((server.data_dir / "backups").glob("*.backup"))).returncode == 0
    with older:
        assert anne.friend.on(older).at(anne.room).state() == state


def test_a_database_from_a_newer_version_is_refused_clearly(database_url, tmp_path, upgrade):
    server = toy_server(tmp_path / "data", database_url)
    assert upgrade(server) == 0

    refused = server.run("serve", "--port", server.port, timeout=120)

    assert refused.returncode == 1 and "newer Tortuga" in refused.stderr and "Traceback" not in refused.stderr
