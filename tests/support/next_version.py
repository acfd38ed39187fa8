"""Migrate as a later Tortuga would at its start, with the migrations of the folder that is named."""

import sys
from pathlib import Path

from app import bundled
from app.cli.setup import read_settings, with_database
from app.store.migrate import migrate

bundled.MIGRATIONS = Path(sys.argv[1])
settings = read_settings()
with_database(settings, lambda database: migrate(database, settings.data_dir))
