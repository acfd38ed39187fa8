"""The `tortuga` command, with the reference game beside the real ones."""

from app.cli import cli
from app.games import GAMES
from bench.reference import REFERENCE

GAMES[REFERENCE.id] = REFERENCE
cli(prog_name="tortuga")
