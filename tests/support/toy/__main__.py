import os
from pathlib import Path

from app import bundled
from app.cli import cli, serve
from app.games import GAMES
from app.rooms import alerts
from app.web import examiner
from tests.support.toy import DIG

GAMES[DIG.id] = DIG
serve.HEARTBEAT_SECONDS = float(os.environ.get("TOY_HEARTBEAT", serve.HEARTBEAT_SECONDS))
alerts.GRACE_SECONDS = float(os.environ.get("TOY_GRACE", alerts.GRACE_SECONDS))
bundled.STATIC = Path(os.environ.get("TOY_STATIC", bundled.STATIC))
if os.environ.get("TOY_EXAMINER") == "at hand":  # A process for each pack costs seconds.
    examiner._in_another_process = examiner._answer
cli(prog_name="tortuga")
