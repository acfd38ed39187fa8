import io
import zipfile

import pytest

from app.games import GAMES
from app.packs.checking import check
from app.packs.faults import Faulty
from app.packs.files import files_in
from app.packs.pack import game_with
from tests.support.server import ROOT

EXAMPLE = ROOT / "docs/content/the-wreckers.toml"

LANTERN = """\
[pack]
game = "dead-men"
name = "Lanterne"

[items.lantern]
name = "Lanterne tempête"
phrase = "la Lanterne"
powers = [{ does = "free_action", action = "walk" }]
"""


def written(game, text):
    return f'[pack]\ngame = "{game}"\n{text}'


def zip_of(files, packing=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def checked(upload, **more):
    return check(files_in(upload.encode() if isinstance(upload, str) else upload, "my.toml"), GAMES, **more)


def faults_of(upload):
    with pytest.raises(Faulty) as raised:
        checked(upload)
    return raised.value.faults


def game_of(upload, **more):
    pack = checked(upload, **more).pack
    return game_with(GAMES[pack.game], pack)
