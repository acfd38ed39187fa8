"""What the routes of one process share."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.rooms.harbour import Harbour
from app.settings import Settings
from app.store.database import Database
from app.web.assets import Assets
from app.web.examiner import Examiner
from app.web.limits import Limits
from app.web.pack_assets import PackAssets


@dataclass(frozen=True)
class Server:
    settings: Settings
    database: Database
    harbour: Harbour
    assets: Assets
    limits: Limits
    examiner: Examiner = field(default_factory=Examiner)
    pack_assets: PackAssets = field(default_factory=PackAssets)


async def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


Here = Annotated[Server, Depends(server_of)]
