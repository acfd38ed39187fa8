"""What clients get, for the OpenAPI document. The routes encode with msgspec; tests hold the two together."""

from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from fastapi import Response
from pydantic import BaseModel, Field

from app.engine import FieldValue, Origin
from app.engine.table import Result
from app.store.rooms import Pace, Status

encode = msgspec.json.Encoder().encode


def answer(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, {"Cache-Control": "no-store"}, "application/json")


def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


class Person(BaseModel):
    id: str
    name: str


class NewPlayer(Person):
    token: str = Field(description="Shown once; the server keeps only its hash.")


class Token(BaseModel):
    token: str


class PersonalLink(Token):
    link: str
    qr: list[str] = Field(description="The link's QR code, row by row, without its margin; 1 is dark.")


class Webhook(BaseModel):
    host: str | None = Field(description="Where the caller's alerts go. The whole address is never shown again.")
    hosts: list[str] = Field(description="Where this server may send them.")


class Delivery(BaseModel):
    fault: str | None


class Deleted(BaseModel):
    deleted: str


class ChatLine(BaseModel):
    id: str
    by: Person
    text: str
    team: bool
    at: int = Field(description="Milliseconds since 1970.")


class Session(BaseModel):
    player: Person | None
    password_required: bool


class SeatRange(BaseModel):
    min: int
    max: int


class Setting(BaseModel):
    choices: list[str]
    default: str


class Game(BaseModel):
    id: str
    title: str
    seats: SeatRange
    usual_seats: int
    campaign: bool
    options: dict[str, Any] = Field(description="A JSON Schema. Every option has a default.")
    campaign_options: dict[str, Any] | None
    settings: dict[str, Setting] = Field(description="The standing answers that each seat may set.")
    renames: bool = Field(description="Whether players name their characters.")
    corrections: bool = Field(description="Whether a campaign's host may correct its sheets.")
    teams: bool = Field(description="Whether its chat has a channel for each side.")
    roster: bool = Field(description="Whether a campaign's host may add and bench seats.")


class ContentItem(BaseModel, extra="allow"):
    id: str
    name: str
    origin: Origin


class Part(BaseModel):
    words: dict[str, str] = Field(description="Templates, by message key.")
    content: dict[str, list[ContentItem]] = Field(description="By kind.")


class RuleSection(BaseModel):
    heading: str
    rules: list[str] = Field(description="The ids of the numbered rules under it.")


class Pack(BaseModel):
    id: str = Field(description="A hash of its content.")
    game: str
    name: str
    description: str
    created_at: datetime
    adds: dict[str, list[str]] = Field(description="Ids, by kind.")
    replaces: dict[str, list[str]] = Field(description="Those that differ from the built-in item.")
    removes: dict[str, list[str]]


class Seat(BaseModel):
    seat: int
    holder: Person | None
    bot: bool
    benched: bool = Field(False, description="It sits out the campaign's rooms.")
    lender: Person | None = Field(None, description="Whose seat it is, while it is lent.")


class Outcome(BaseModel):
    result: Result
    winners: list[int]
    reason: str = Field(description="Worded by the template `<game>.outcome.<reason>`.")


class UndoRequest(BaseModel):
    by: str = Field(description="A player's id.")
    to: int
    waiting: list[str] = Field(description="The ids of the players who have yet to agree.")


class _Gathering(BaseModel):
    id: str
    game: str
    pack: str | None
    host: str
    seats: list[Seat]
    invite: str = Field("", description="Left out for a watch token.")
    watch: str
    seeded: bool
    options: dict[str, Any]
    pace: Pace
    outcome: Outcome | None
    created_at: datetime
    updated_at: datetime


class Room(_Gathering):
    status: Status
    seq: int
    waiting: list[int]
    undo: UndoRequest | None
    campaign: str | None
    chapter: int | None


class PastChapter(BaseModel):
    room: str | None = Field(description="Null for a chapter played before an import.")
    chapter: int
    outcome: Outcome


class Exported(BaseModel):
    name: str
    at: datetime


class Campaign(_Gathering):
    name: str
    status: Literal["playing", "finished"]
    chapter: int
    history: list[PastChapter]
    room: str | None = Field(description="The open room.")
    waiting: list[int]
    undo: UndoRequest | None = Field(description="The open room's.")
    can_continue: bool
    revision: int
    view: dict[str, Any] = Field(description="What everyone may see of the campaign's shared state.")
    exports: list[Exported]
    seats_taken: list[Seat] = Field(description="Since the last room. The next room's log opens with them.")


class Sheet(BaseModel):
    seat: int
    revision: int
    campaign: str = Field(description="The campaign's name.")
    holder: Person | None
    sheet: dict[str, Any]


class Preview(BaseModel):
    id: str
    game: str
    pack: str | None
    name: str | None = Field(description="A campaign's name.")
    status: Status
    host: Person
    seats: list[Seat]
    member: bool


class Message(BaseModel):
    key: str
    params: dict[str, Any]


class Choice(BaseModel):
    id: str
    label: Message


class SheetField(BaseModel):
    name: str
    label: Message
    value: FieldValue
    minimum: int = Field(0, description="Of a number.")
    maximum: int = 0
    choices: list[Choice] = Field([], description="Of an id, or of a list of ids.")


class Option(BaseModel):
    id: str
    label: Message
    target: dict[str, Any] = Field({}, description="The thing on the table that stands for this option.")
    odds: float = Field(1, ge=0, le=1, description="The exact chance that its roll succeeds.")


class Barred(BaseModel):
    label: Message
    reason: Message
    target: dict[str, Any] = {}


class Prompt(BaseModel):
    id: str
    seat: int
    kind: str
    text: Message
    min: int
    max: int
    optional: bool
    default: list[str] = []
    options: list[Option]
    barred: list[Barred] = []


class Rewind(BaseModel):
    to: int
    free: bool = Field(description="False if it needs consent.")


class State(BaseModel):
    seq: int
    status: Status
    view: dict[str, Any] | None
    prompts: list[Prompt]
    waiting: list[int]
    undo: UndoRequest | None
    outcome: Outcome | None
    seats: list[Seat]
    host: str
    settings: dict[str, dict[str, str]] = Field(description="The standing answers of the caller's seats.")
    undo_floor: int = Field(description="No undo goes back past this seq.")
    rewind: Rewind | None = Field(description="What the caller's undo would do.")


class Done(BaseModel):
    seq: int


class Hint(BaseModel):
    choice: list[str]


class Event(Message):
    seq: int
    rule: str = ""


class Events(BaseModel):
    events: list[Event]
    next: int | None = Field(description="The next `after`, or null.")
    previous: int | None = Field(None, description="With `before`: the next `before`, or null.")


class Gauge(BaseModel):
    label: Message
    values: list[int | None] = Field(description="One for each of `seqs`.")


class Chart(BaseModel):
    seqs: list[int]
    gauges: list[Gauge]


class Health(BaseModel):
    status: Literal["ok"]
