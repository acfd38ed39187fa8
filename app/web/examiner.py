"""Packs are checked in a process of their own, one at a time: no room waits for it, and it can be stopped."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import msgspec
from msgspec import Struct

import app
from app.games import GAMES
from app.packs.checking import Checked, check, check_carried
from app.packs.faults import Fault, Faulty, fault
from app.packs.files import files_in

LONGEST_SECONDS = 120
"""A last resort: the limits and the budget of a move end a check long before."""


class Upload(Struct, tag=True):
    file: bytes
    name: str


class Carried(Struct, tag=True):
    document: str
    id: str


_read_request = msgspec.msgpack.Decoder(Upload | Carried).decode
_read_verdict = msgspec.json.Decoder(Checked | list[Fault]).decode


class Examiner:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def check_upload(self, file: bytes, name: str) -> Checked:
        """Raises Faulty."""
        return await self._ask(Upload(file, name))

    async def check_carried(self, document: str, pack_id: str) -> Checked:
        return await self._ask(Carried(document, pack_id))

    async def _ask(self, request: Upload | Carried) -> Checked:
        async with self._turn:
            verdict = await asyncio.to_thread(_in_another_process, request)
        if isinstance(verdict, list):
            raise Faulty(verdict)
        return verdict


def _in_another_process(request: Upload | Carried) -> Checked | list[Fault]:
    # This very copy of Tortuga, whatever the working folder holds.
    path = os.pathsep.join(filter(None, [str(Path(app.__file__).parent.parent), os.environ.get("PYTHONPATH")]))
    try:
        run = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=msgspec.msgpack.encode(request),
            capture_output=True,
            timeout=LONGEST_SECONDS,
            env=os.environ | {"PYTHONPATH": path},
        )
    except subprocess.TimeoutExpired:
        return [fault("too_slow", most=LONGEST_SECONDS)]
    if run.returncode:
        raise RuntimeError(f"the check of a pack ended with status {run.returncode}: {run.stderr[-2000:]!r}")
    verdict: Checked | list[Fault] = _read_verdict(run.stdout)
    return verdict


def _answer(request: Upload | Carried) -> Checked | list[Fault]:
    try:
        if isinstance(request, Upload):
            return check(files_in(request.file, request.name), GAMES)
        return check_carried(request.document, request.id, GAMES)
    except Faulty as faulty:
        return faulty.faults


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(_answer(_read_request(sys.stdin.buffer.read()))))
