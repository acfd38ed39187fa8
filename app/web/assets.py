"""What is the same for everyone, compressed once: the client's files, the locales and the catalogues."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from pathlib import Path

import msgspec
from fastapi import Request, Response

from app import bundled, rooms
from app.engine import LANGUAGES
from app.engine.game import AnyGame
from app.engine.messages import qualify_templates, read_templates
from app.web.parts import cut_into_parts
from app.web.slimming import slim

JSON = "application/json"
# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": JSON,
}
LOCALE_FOLDERS = (Path(__file__).parent / "locales", Path(rooms.__file__).parent / "locales")
KEYS_OUTSIDE_A_TABLE = ("tagline", "chapter_name", "options", "outcome")
RULE = re.compile(r"^- \*\*([A-Z]{2}-\d{3})\*\* (.+(?:\n  .+)*)", re.MULTILINE)
SECTION = re.compile(r"^#+ (.+)\n((?:(?!#).*\n?)*)", re.MULTILINE)
"""A heading, and the lines up to the next."""
MARKUP = re.compile(r"\*\*|`|\[(?=[^\]]*\]\()|\]\([^)]*\)")
"""Bold, code, and all of a link but its words."""


class Asset:
    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self.media_type = media_type
        self.etag = f'W/"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.body)

    def response(self, request: Request, cache: str = "no-cache", *, compress: bool = True) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": cache, "Vary": "Accept-Encoding"}
        if self.etag.removeprefix("W/") in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if compress and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self._compressed, 200, headers | {"Content-Encoding": "gzip"}, self.media_type)
        return Response(self.body, 200, headers, self.media_type)


class Assets:
    """Files are read at start-up, so that an upgrade on disk never mixes two builds in one page."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        sources = {
            path.relative_to(bundled.STATIC).as_posix(): path.read_bytes()
            for path in sorted(bundled.STATIC.rglob("*"))
            if path.suffix in MEDIA_TYPES
        }
        self.files = {name: Asset(slim(name, sources), MEDIA_TYPES[Path(name).suffix]) for name in sources}
        self._locales: dict[tuple[str, str | None], Asset] = {
            (language, None): self._locale(language, None) for language in LANGUAGES
        }
        self.library = {language: Asset(msgspec.json.encode(self._library(language)), JSON) for language in LANGUAGES}
        self._own_words: dict[tuple[str, str], Asset] = {}
        self._catalogues: dict[tuple[str, str], Asset] = {}
        self._parts: dict[tuple[str, str], dict[str, Asset]] = {}
        self._rules: dict[tuple[str, str], Asset] = {}
        self._headings: dict[tuple[str, str], Asset] = {}
        parts = [f"{name}{asset.etag}" for name, asset in [*self.files.items(), *self._locales.items()]]
        self.build = hashlib.blake2b("".join(parts).encode(), digest_size=6).hexdigest()

    def page(self, name: str) -> Asset:
        return Asset(self.files[name].body.replace(b"__BUILD__", self.build.encode()), "text/html")

    def locale(self, language: str, only: str | None) -> Asset:
        if (language, only) not in self._locales:
            self._locales[language, only] = self._locale(language, only)
        return self._locales[language, only]

    def _locale(self, language: str, only: str | None) -> Asset:
        templates: dict[str, str] = {}
        for folder in LOCALE_FOLDERS:
            templates |= read_templates(folder, language)
        for game in self._games.values():
            templates |= {
                key: template
                for key, template in game.templates(language).items()
                if only in (None, game.id) or key.split(".")[1] in KEYS_OUTSIDE_A_TABLE
            }
        return Asset(msgspec.json.encode(templates | (self._library(language) if only is None else {})), JSON)

    def _library(self, language: str) -> dict[str, str]:
        """What only the compendium and the page of packs say, which would weigh on every table."""
        templates = read_templates(LOCALE_FOLDERS[0] / "library", language)
        for game in self._games.values():
            templates |= qualify_templates(game.id, read_templates(game.locales / "library", language))
        return templates

    def own_words(self, game: AnyGame, language: str) -> Asset:
        if (game.id, language) not in self._own_words:
            self._own_words[game.id, language] = Asset(msgspec.json.encode(game.templates(language)), JSON)
        return self._own_words[game.id, language]

    def catalogue(self, game: AnyGame, language: str) -> Asset:
        if (game.id, language) not in self._catalogues:
            catalogue = game.catalogue(game.content, game.wording(language))
            self._catalogues[game.id, language] = Asset(msgspec.json.encode(catalogue), JSON)
        return self._catalogues[game.id, language]

    def part(self, game: AnyGame, language: str, name: str) -> Asset:
        if (game.id, language) not in self._parts:
            parts = cut_into_parts(game, language).items()
            self._parts[game.id, language] = {each: Asset(msgspec.json.encode(part), JSON) for each, part in parts}
        return self._parts[game.id, language][name]

    def rules(self, game: AnyGame, language: str = "en") -> Asset:
        """A rule that has not been translated reads in English."""
        if (game.id, language) not in self._rules:
            found = {
                rule: MARKUP.sub("", " ".join(text.split("\n  ")))
                for page in _rule_pages(game, language)
                for rule, text in RULE.findall(page)
            }
            self._rules[game.id, language] = Asset(msgspec.json.encode(found, order="sorted"), JSON)
        return self._rules[game.id, language]

    def rule_headings(self, game: AnyGame, language: str) -> Asset:
        if (game.id, language) not in self._headings:
            heading_of = {
                rule: (number, MARKUP.sub("", heading))
                for number, (heading, lines) in enumerate(SECTION.findall("\n".join(_rule_pages(game, language))))
                for rule, _ in RULE.findall(lines)
            }
            sections = [
                {"heading": heading, "rules": list(rules)}
                for (_, heading), rules in groupby(heading_of, heading_of.__getitem__)
            ]
            self._headings[game.id, language] = Asset(msgspec.json.encode(sections), JSON)
        return self._headings[game.id, language]


def _rule_pages(game: AnyGame, language: str) -> list[str]:
    """The English pages, then their translations. A game's main page comes before its supplements."""
    return [
        path.read_text(encoding="utf-8")
        for folder in ("", language)
        for path in sorted((bundled.RULES / folder).glob(f"{game.id}*.md"), key=lambda path: path.stem)
    ]
