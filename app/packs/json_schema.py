"""The JSON Schema of a pack's file, with which TOML editors complete keys and underline mistakes."""

from typing import Any

import msgspec
from msgspec.inspect import (
    BoolType,
    DictType,
    IntType,
    LiteralType,
    StrType,
    StructType,
    TupleType,
    Type,
    VarTupleType,
)

from app.engine import LANGUAGES, Text
from app.engine.game import AnyGame
from app.packs import limits
from app.packs.notes import class_note, key_note
from app.packs.shapes import BASED_ON, HEADER, ID, ORIGIN, REMOVE, alternatives, kinds_of, range_of, rules_of

Schema = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"  # The latest that TOML editors all read.
_STRING = {"type": "string", "maxLength": limits.TEXT}


def _closed(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def json_schema(game: AnyGame) -> Schema:
    writer = _Writer(game)
    header = {
        "game": {"const": game.id},
        "name": {"type": "string", "maxLength": limits.NAME},
        "description": _STRING,
        "format": {"type": "integer", "minimum": 1},
    }
    properties = {HEADER: _closed(header, required=["game"])}
    removable = {}
    for kind, shape in kinds_of(game).items():
        if isinstance(shape, DictType):
            ids = list(getattr(game.content, kind))
            item = writer.item(shape.value_type, ids)
            properties[kind] = {"type": "object", "propertyNames": {"pattern": ID}, "additionalProperties": item}
            removable[kind] = {"type": "array", "items": {"enum": ids}}
        else:
            properties[kind] = writer.item(shape, [kind])
    properties[REMOVE] = _closed(removable, description="Built-in items to leave out, by kind.")
    return {"$schema": DRAFT, "title": f"A pack for {game.title}", **_closed(properties), "definitions": writer.named}


class _Writer:
    def __init__(self, game: AnyGame) -> None:
        self._rules = rules_of(game)
        self._names: dict[type[Any], str] = {}
        self.named: dict[str, Schema] = {}

    def item(self, shape: Type, built_in: list[str]) -> Schema:
        assert isinstance(shape, StructType)
        if shape.cls is Text:
            return self._reference(shape)
        schema = self._struct(shape)
        schema["properties"][BASED_ON] = {"enum": built_in, "description": "Keys left out are this built-in item's."}
        if required := [key for key in schema.pop("required") if key != ORIGIN]:
            schema["anyOf"] = [{"required": required}, {"required": [BASED_ON]}]
        return schema

    def _value(self, shape: Type, key: str) -> Schema:
        choices = [self._one(each, key) for each in alternatives(shape)]
        return choices[0] if len(choices) == 1 else {"anyOf": choices}

    def _one(self, shape: Type, key: str) -> Schema:
        match shape:
            case BoolType():
                return {"type": "boolean"}
            case IntType():
                least, most = range_of(self._rules, key, shape)
                return {"type": "integer", "minimum": least, "maximum": most}
            case StrType():
                return {"type": "string"} | ({"pattern": shape.pattern} if shape.pattern else {})
            case LiteralType():
                return {"enum": list(shape.values)}
            case VarTupleType():
                lengths = {"minItems": shape.min_length or 0, "maxItems": shape.max_length or limits.ENTRIES}
                return {"type": "array", "items": self._value(shape.item_type, key), **lengths}
            case TupleType():
                items = [self._value(each, key) for each in shape.item_types]
                return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
            case DictType(key_type=LiteralType(values=words)):
                return _closed(dict.fromkeys(map(str, words), self._value(shape.value_type, key)))
            case DictType():
                return {"type": "object", "additionalProperties": self._value(shape.value_type, key)}
            case StructType():
                return self._reference(shape)
        return {}

    def _reference(self, shape: StructType) -> Schema:
        if shape.cls not in self._names:
            name = shape.cls.__name__
            self._names[shape.cls] = name = f"{name}{len(self._names)}" if name in self._names.values() else name
            both = _closed(dict.fromkeys(LANGUAGES, _STRING), minProperties=1)
            self.named[name] = {"anyOf": [_STRING, both]} if shape.cls is Text else self._struct(shape)
        return {"$ref": f"#/definitions/{self._names[shape.cls]}"}

    def _struct(self, shape: StructType) -> Schema:
        note = class_note(shape.cls)
        properties: Schema = {shape.tag_field: {"const": shape.tag, "description": note}} if shape.tag_field else {}
        for field in shape.fields:
            value = self._value(field.type, f"{shape.cls.__name__}.{field.encode_name}")
            about: Schema = {"description": said} if (said := key_note(shape.cls, field.name)) else {}
            if isinstance(field.default, bool | int | str):
                about["default"] = msgspec.to_builtins(field.default)
            # Draft 7 ignores whatever stands beside a `$ref`.
            properties[field.encode_name] = ({"allOf": [value]} if about and "$ref" in value else value) | about
        required = [field.encode_name for field in shape.fields if field.required]
        return _closed(properties, required=required) | ({"description": note} if note else {})
