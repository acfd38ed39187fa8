"""The client's files as they are sent: a fifth lighter, with no build step. A script keeps its line numbers."""

import posixpath
import re
from collections.abc import Mapping

_BLOCK = r"/\*(?:[^*]|\*(?!/))*\*/"
COMMENT_ON_ITS_OWN_LINES = re.compile(rf"^ *(?:{_BLOCK}|//.*)$", re.MULTILINE)
TYPE_CAST = re.compile(r"/\*\* @type \{[^\n*]*\} \*/ ")
INDENT = re.compile(r"^ +", re.MULTILINE)
IMPORT = re.compile(r'^@import url\("([^"]+)"\);$', re.MULTILINE)
RELATIVE_URL = re.compile(r'(?<!@import )url\("(?![#/]|data:)([^"]+)"\)')


def slim(name: str, files: Mapping[str, bytes]) -> bytes:
    if name.endswith(".css"):
        return _without_comments(_with_imports(name, files, posixpath.dirname(name))).encode()
    if name.endswith(".js"):
        return _without_comments(_text(files[name])).encode()
    return files[name]


def _text(file: bytes) -> str:
    return file.decode().replace("\r\n", "\n")


def _without_comments(source: str) -> str:
    bare = COMMENT_ON_ITS_OWN_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    return INDENT.sub("", TYPE_CAST.sub("", bare))


def _with_imports(name: str, files: Mapping[str, bytes], served_from: str) -> str:
    """A style sheet with those that it imports written in: one request, and they compress better together."""

    def beside(path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

    moved = RELATIVE_URL.sub(lambda url: f'url("{posixpath.relpath(beside(url[1]), served_from)}")', _text(files[name]))
    return IMPORT.sub(lambda imported: _with_imports(beside(imported[1]), files, served_from), moved)
