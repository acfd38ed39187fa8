"""What is wrong with a pack. The templates `fault.<code>` and `fault.<code>.fix` word each."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

Code = Literal[
    # The files
    "unreadable", "empty", "not_text", "form_upload", "encoding", "syntax", "split_table", "bad_zip", "no_toml",
    "too_large", "too_many_files", "too_many_folders", "too_deep",
    # The pack
    "no_game", "other_game", "newer_format", "defined_twice", "not_built_in", "called_for", "too_few",
    # An item's shape
    "unknown_kind", "unknown_key", "missing_key", "incomplete_item", "unknown_effect", "unknown_word", "wrong_type",
    "out_of_range", "wrong_length", "wrong_count", "too_long", "bad_id", "bad_form", "too_many_dice",
    "control_character", "no_text",
    # Its sense
    "unknown_id", "reserved_id", "rule", "unplayable", "endless", "too_slow",
]  # fmt: skip

Path = tuple[str | int, ...]
"""The way to a value from the top of a file: its kind, its id, then keys and places in lists."""

LONGEST_QUOTE = 300


class Fault(Struct, kw_only=True):
    code: Code
    params: dict[str, Any] = {}
    path: Path = ()
    file: str | None = None
    line: int | None = None
    item: str | None = None
    key: str | None = None


def fault(code: Code, path: Path = (), /, *, file: str | None = None, line: int | None = None, **params: Any) -> Fault:
    quoted = {name: printable(value) if isinstance(value, str) else value for name, value in params.items()}
    given = {name: value for name, value in quoted.items() if value is not None}
    return Fault(code=code, params=given, path=path, file=file and printable(file), line=line)


def printable(text: str) -> str:
    """Users' text, made short and safe for a terminal or a log."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)


class Faulty(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(", ".join(each.code for each in self.faults))
