"""What clients send."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

from app.engine import FieldValue
from app.rooms.names import LONGEST_LINE, LONGEST_NAME, clean_line, clean_name
from app.rooms.seats import Holder
from app.store.rooms import Pace

LARGEST_SEQ = 2**31 - 1

Name = Annotated[
    str,
    AfterValidator(clean_name),
    WithJsonSchema(
        {"type": "string", "minLength": 1, "description": f"1 to {LONGEST_NAME} characters, none a control character."}
    ),
]
Key = Annotated[str, Field(description="Any string, unique per room and player. Send it again to retry safely.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Named(Body):
    name: Name


class SignIn(Body):
    token: str


class NewRoom(Body):
    game: str
    seats: int
    options: dict[str, Any] | None = Field(None, description="As the game's `options` schema says.")
    pack: str | None = Field(None, description="The id of a pack for this game, from `POST /packs`.")
    seed: str | None = Field(None, max_length=200, pattern=r"^[^\x00]*$", description="Makes play repeatable.")
    pace: Pace | None = Field(None, description="`instant` removes every pause.")


class NewCampaign(NewRoom):
    name: Name


class Invitation(Body):
    invite: str


class SeatChange(Body):
    holder: Holder


class Loan(Body):
    to: str = Field(description="A member's id, or `bot`.")


class NewHost(Body):
    player: str = Field(description="A member's id.")


class Saying(Body):
    text: Annotated[str, AfterValidator(clean_line)] = Field(description=f"1 to {LONGEST_LINE} characters.")
    team: bool = Field(False, description="For the caller's side only, in a game that has `teams`.")


class NewWebhook(Body):
    url: str | None = Field(max_length=500, pattern=r"^[ -~]*$", description="From Discord, Slack or ntfy.")
    lang: Literal["en", "fr"] = "en"


class Bench(Body):
    benched: bool


class Correction(Body):
    changes: dict[str, FieldValue] = Field(description="The new value of each field to correct.")
    note: Name | None = Field(None, description="Why. Everyone reads it on the sheet.")


class NewSettings(Body):
    settings: dict[str, str]


class NewMove(Body):
    prompt: str
    choice: list[str]
    key: Key


class Undo(Body):
    key: Key
    to: int | None = Field(None, description="A seq. By default, just before the caller's last move.")
    ask: bool = Field(False, description="If consent is needed, ask the table for it.")


class Consent(Body):
    accept: bool
    to: int | None = Field(None, description="That of the request seen, so that the answer cannot land on another.")
