"""From an upload or a folder to TOML documents. A zip is read in memory: its paths are only ever names."""

import io
import json
import re
import tomllib
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from app.packs import limits
from app.packs.faults import Fault, Faulty, fault

Files = Mapping[str, bytes]

ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
OTHER_MAGIC = (b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11")
SUFFIXES = (".toml", ".toml.txt")  # Notepad adds its own.
# The others cannot be told to stop at the size that was announced.
PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
STRING_OR_COMMENT = re.compile(r'''"""(?:\\.|[^\\])*?"""|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|#[^\n]*+''', re.S)
PLACE_OF_ERROR = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
LOOK_ALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "«": '"', "»": '"', "True": "true", "False": "false"}


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    data: dict[str, Any] | None
    """None if it is not TOML."""


def files_at(path: Path) -> Files:
    """A folder, a zip or one file."""
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return files_in(file.read(limits.BYTES + 1), path.name)
        found = {each.relative_to(path).as_posix(): each for each in path.rglob("*") if each.is_file()}
        wanted = {name: each for name, each in found.items() if _is_content(name)}
        _check_size([(name, each.stat().st_size) for name, each in wanted.items()])
        return {name: each.read_bytes() for name, each in wanted.items()}
    except OSError as error:
        raise Faulty([fault("unreadable", file=str(error.filename or path), cause=error.strerror)]) from None


def files_in(upload: bytes, name: str) -> Files:
    if len(upload) > limits.BYTES:
        raise Faulty([fault("too_large", file=name, most=limits.BYTES // 1024)])
    if upload.startswith(ZIP_MAGIC):
        return _unzipped(upload, name)
    if upload.startswith(b"--") and b"form-data" in upload[:500]:
        raise Faulty([fault("form_upload", file=name)])
    if not upload.strip():
        raise Faulty([fault("empty", file=name)])
    return {name: upload}


def _unzipped(upload: bytes, name: str) -> Files:
    try:
        with zipfile.ZipFile(io.BytesIO(upload)) as archive:
            if len(archive.infolist()) > limits.ZIP_ENTRIES:
                raise Faulty([fault("too_many_files", file=name, most=limits.FILES, entries=limits.ZIP_ENTRIES)])
            entries = [(entry.filename.replace("\\", "/"), entry) for entry in archive.infolist()]
            wanted = [(path, entry) for path, entry in entries if _is_content(path)]
            _check_size([(path, entry.file_size) for path, entry in wanted])
            if len(dict(wanted)) < len(wanted):
                raise zipfile.BadZipFile("two of its files have the same name")
            return {path: _unpacked(archive, entry) for path, entry in wanted}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
        raise Faulty([fault("bad_zip", file=name, cause=str(error) or "it is cut short")]) from None


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise zipfile.BadZipFile("it has a password")
    if entry.compress_type not in PACKINGS:
        raise zipfile.BadZipFile("it is not compressed with Deflate")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _is_content(name: str) -> bool:
    parts = [part for part in name.split("/") if part not in (".", "..")]
    return name.lower().endswith(SUFFIXES) and not any(part.startswith((".", "__MACOSX")) for part in parts)


def _check_size(files: Sequence[tuple[str, int]]) -> None:
    faults = [
        fault("too_many_folders", file=name, most=limits.FOLDERS)
        for name, _ in files
        if name.count("/") > limits.FOLDERS
    ]
    if not files:
        faults.append(fault("no_toml"))
    if len(files) > limits.FILES:
        faults.append(fault("too_many_files", most=limits.FILES, entries=limits.ZIP_ENTRIES))
    if sum(size for _, size in files) > limits.BYTES:
        faults.append(fault("too_large", most=limits.BYTES // 1024))
    if faults:
        raise Faulty(faults)


def parse(files: Files, faults: list[Fault]) -> list[Source]:
    """In the order of their paths, as the built-in content is read. Faults are added to `faults`."""
    sources = []
    for name in sorted(files, key=lambda name: name.split("/")):
        text, data = files[name].decode(errors="replace"), None
        try:
            text = _text(name, files[name])
            data = _toml(name, text)
        except Faulty as faulty:
            faults += faulty.faults
        sources.append(Source(name, text, data))
    return sources


def _text(name: str, file: bytes) -> str:
    if file.startswith(OTHER_MAGIC):
        raise Faulty([fault("not_text", file=name)])
    try:
        text = file.decode(json.detect_encoding(file))  # UTF-8 or UTF-16, with or without a byte-order mark.
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise Faulty([fault("not_text" if b"\0" in file else "encoding", file=name, line=line)]) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _toml(name: str, text: str) -> dict[str, Any]:
    if _depth(text) > limits.NESTING:
        raise Faulty([fault("too_deep", file=name, most=limits.NESTING)])
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = PLACE_OF_ERROR.search(str(error))
        lines = text.rstrip("\n").split("\n")
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        quote, cause = lines[number - 1].strip(), PLACE_OF_ERROR.sub("", str(error))
        bare = STRING_OR_COMMENT.sub("", quote).rstrip()
        if bare.count("{") > bare.count("}") and bare.endswith(("{", ",")):
            raise Faulty([fault("split_table", file=name, line=number)]) from None
        meant = _retyped(quote, LOOK_ALIKES.items())
        raise Faulty([fault("syntax", file=name, line=number, cause=cause, quote=quote, closest=meant)]) from None


def _depth(text: str) -> int:
    """Of brackets and of dotted keys, before the parser spends itself on them."""
    bare = STRING_OR_COMMENT.sub("", text)
    brackets = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    return max(0, *brackets, *(key.count(".") for key in re.split(r"[=,\n]", bare)))


def _retyped(line: str, look_alikes: Iterable[tuple[str, str]]) -> str | None:
    """The line without what word processors put in, if that makes it TOML."""
    meant = " ".join(line.split())
    for typed, plain in look_alikes:
        meant = re.sub(re.escape(typed), plain, meant, flags=re.IGNORECASE)
    try:
        tomllib.loads(meant)
    except (ValueError, RecursionError):
        return None
    return meant if meant != " ".join(line.split(" ")) else None
