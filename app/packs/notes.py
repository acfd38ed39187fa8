"""The docstrings of a schema's classes and keys, which are what editors and the manual say about them."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any


def class_note(cls: type[Any]) -> str:
    return inspect.cleandoc(vars(cls).get("__doc__") or "")


def key_note(cls: type[Any], name: str) -> str:
    """The docstring under the key, in whichever base declares it."""
    notes = (module_notes(base.__module__).get(f"{base.__name__}.{name}") for base in cls.__mro__ if _is_ours(base))
    return next(filter(None, notes), "")


def _is_ours(cls: type[Any]) -> bool:
    return cls.__module__.partition(".")[0] == __name__.partition(".")[0]


@cache
def module_notes(module: str) -> dict[str, str]:
    """Python drops the docstrings of keys and aliases, so they are read from the source: by `Class.key`, or name."""
    top = ast.parse(inspect.getsource(sys.modules[module])).body
    bodies = [("", top), *((f"{node.name}.", node.body) for node in top if isinstance(node, ast.ClassDef))]
    notes = {}
    for prefix, body in bodies:
        for pair in pairwise(body):
            match pair:
                case (
                    ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                    ast.Expr(ast.Constant(str(note))),
                ):
                    notes[prefix + name] = inspect.cleandoc(note)
    return notes
