"""What a viewer is sent of a match, as plain JSON data."""

from typing import Any

import msgspec

from app.engine.fields import Field
from app.engine.game import AnyGame
from app.engine.messages import Event, Params, qualify, qualify_params
from app.engine.prompts import Barred, Option, Prompt

Json = dict[str, Any]


def plain(value: object) -> Any:
    """A copy made of dicts, lists and scalars, that later moves cannot alter."""
    return msgspec.to_builtins(value, str_keys=True)


def public_view(game: AnyGame, state: object) -> Json:
    shown: Json = plain(game.public_view(state, game.content))
    return shown


def private_view(game: AnyGame, state: object, seats: tuple[int, ...]) -> Json:
    """What to add to the public view for the holder of these seats."""
    if game.private_view is None:
        return {}
    return {"private": {str(seat): plain(game.private_view(state, game.content, seat)) for seat in seats}}


def view(game: AnyGame, state: object, seats: tuple[int, ...]) -> Json:
    return public_view(game, state) | private_view(game, state, seats)


def prompt_view(game: str, prompt: Prompt) -> Json:
    shown: Json = {
        "id": prompt.id,
        "seat": prompt.seat,
        "kind": prompt.kind,
        "text": _message_view(game, f"prompt.{prompt.kind}", prompt.params),
        "min": prompt.min,
        "max": prompt.max,
        "optional": prompt.optional,
        "options": [option.shown or _option_view(game, option) for option in prompt.options],
    }
    if prompt.default is not None:
        shown["default"] = list(prompt.default)
    if prompt.barred:
        shown["barred"] = plain([_barred_view(game, barred) for barred in prompt.barred])
    return shown


def _message_view(game: str, key: str, params: Params) -> Json:
    return {"key": f"{game}.{key}", "params": plain(qualify_params(game, params)) if params else {}}


def _option_view(game: str, option: Option) -> Json:
    shown: Json = {"id": option.id, "label": _message_view(game, option.label_key, option.params)}
    if option.target is not None:
        shown["target"] = plain(option.target)
    if option.odds is not None:
        shown["odds"] = option.odds
    option.shown = shown
    return shown


def _barred_view(game: str, barred: Barred) -> Json:
    shown: Json = {"label": qualify(game, barred.label), "reason": qualify(game, barred.reason)}
    if barred.target is not None:
        shown["target"] = barred.target
    return shown


def field_view(game: str, field: Field) -> Json:
    shown: Json = {"label": qualify(game, field.label), "value": field.value}
    if isinstance(field.value, str | list):
        return shown | {"choices": [{"id": id_, "label": qualify(game, text)} for id_, text in field.choices.items()]}
    return shown if isinstance(field.value, bool) else shown | {"minimum": field.minimum, "maximum": field.maximum}


def events_view(seq: int, events: list[Event], seats: tuple[int, ...]) -> list[Json]:
    return [
        {"seq": seq, "key": event.key, "params": event.params} | ({"rule": event.rule} if event.rule else {})
        for event in events
        if event.seats is None or event.shown_to(seats)
    ]
