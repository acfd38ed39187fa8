"""The schema as it stands. Each change here needs a migration. Times are milliseconds since 1970."""

import time

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB

metadata = MetaData()
Document = JSON(none_as_null=True).with_variant(JSONB(none_as_null=True), "postgresql")


def now() -> int:
    return time.time_ns() // 1_000_000


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# The people around a table. A campaign and all its rooms have one crew between them.
crews = Table(
    "crews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("invite", Text, nullable=False),
    Column("watch", Text, nullable=False, unique=True),
)

members = Table(
    "members",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("crew_id", ForeignKey("crews.id", ondelete="CASCADE"), primary_key=True, index=True),
)

packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("changes", Document, nullable=False),
    Column("document", Text, nullable=False),  # JSON, as text: the order of its keys is part of the game
    Column("created_at", BigInteger, nullable=False),
)

pack_holders = Table(
    "pack_holders",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("pack_id", ForeignKey("packs.id"), primary_key=True),
    Column("at", BigInteger, nullable=False),
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("crew_id", ForeignKey("crews.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("options", Document, nullable=False),
    Column("seed", Text, nullable=False),
    Column("seeded", Boolean, nullable=False),
    Column("pace", Text, nullable=False),
    Column("seats", Document, nullable=False),
    Column("imported_history", Document, nullable=False),
    Column("exports", Document, nullable=False),
    Column("seats_taken", Document, nullable=False),  # between two rooms, until the next one tells of them
    Column("revision", Integer, nullable=False),  # of the latest save
    Column("edits", Integer, nullable=False),  # counts changes, so that a writer can tell that it read too early
    Column("created_at", BigInteger, nullable=False),
    Column("pack", ForeignKey("packs.id")),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("crew_id", ForeignKey("crews.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("campaign_id", ForeignKey("campaigns.id", ondelete="CASCADE")),
    Column("number", Integer),  # in its campaign, from 0
    Column("chapter", Integer),
    Column("game", Text, nullable=False),
    Column("options", Document, nullable=False),
    Column("seed", Text, nullable=False),
    Column("seeded", Boolean, nullable=False),
    Column("pace", Text, nullable=False),
    Column("seats", Document, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("outcome", Document),
    Column("created_at", BigInteger, nullable=False),
    Column("pack", ForeignKey("packs.id")),
    Index("rooms_in_campaign", "campaign_id", "number", unique=True),
    Index(
        "one_open_room_per_campaign",
        "campaign_id",
        unique=True,
        sqlite_where=text("status <> 'finished'"),
        postgresql_where=text("status <> 'finished'"),
    ),
)

# Append-only. The primary key is what keeps two writers from forking a game.
moves = Table(
    "moves",
    metadata,
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("type", Text, nullable=False),
    Column("player_id", Text),
    Column("key", LargeBinary),
    Column("request", LargeBinary),
    Column("input", Text),
    Column("events", Text, nullable=False),
    Column("checkpoint", LargeBinary),
    Column("revealed", Boolean, nullable=False),
    Column("undo", Text, nullable=False),
    Column("waiting", Integer, nullable=False),  # one bit per seat
    Column("bots_due", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index(
        "moves_by_key",
        "room_id",
        "key",
        unique=True,
        sqlite_where=text('"key" IS NOT NULL'),
        postgresql_where=text("key IS NOT NULL"),
    ),
)

saves = Table(
    "saves",
    metadata,
    Column("campaign_id", ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("room_id", Text),
    Column("chapter", Integer, nullable=False),
    Column("outcome", Document),
    Column("version", Integer, nullable=False),
    Column("state", Document, nullable=False),
    Column("at", BigInteger, nullable=False),
)

sheets = Table(
    "sheets",
    metadata,
    Column("campaign_id", ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("sheet", Document, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("crew_id", ForeignKey("crews.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("text", Text, nullable=False),
    Column("team", Document),
    Column("at", BigInteger, nullable=False),
)

webhooks = Table(
    "webhooks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("url", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("home", Text, nullable=False),
)

EVERY_TABLE_EVER = frozenset(metadata.tables)
"""What a backup holds. When a migration drops or renames a table, add its old name: the backup before it needs it."""
