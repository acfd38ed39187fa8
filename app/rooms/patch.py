"""RFC 6902 operations that turn one JSON document into another. Equal parts are skipped by `==`, which runs in C."""

from itertools import compress
from operator import ne
from typing import Any

Operation = dict[str, Any]

_ARRAYS = (list, tuple)


def diff(old: Any, new: Any, path: str = "") -> list[Operation]:
    operations: list[Operation] = []
    if old != new:
        _differ(old, new, path, operations)
    return operations


def _differ(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    kind = type(new)
    if kind is dict and type(old) is dict:
        _diff_objects(old, new, path, operations)
    elif kind in _ARRAYS and type(old) in _ARRAYS and old and new:
        _diff_arrays(old, new, path, operations)
    else:
        operations.append({"op": "replace", "path": path, "value": new})


def _diff_objects(old: dict[str, Any], new: dict[str, Any], path: str, operations: list[Operation]) -> None:
    added = 0
    for key, value in new.items():
        if key not in old:
            added += 1
            operations.append({"op": "add", "path": _child(path, key), "value": value})
        elif old[key] != value:
            _differ(old[key], value, f"{path}/{key}" if key.isidentifier() else _child(path, key), operations)
    if len(old) + added > len(new):
        operations.extend({"op": "remove", "path": _child(path, key)} for key in old if key not in new)


def _diff_arrays(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    old_end, new_end = len(old), len(new)
    if old_end == new_end > 2 and old[0] != new[0] and old[1:] == new[:-1]:  # A queue has moved up by one.
        operations.append({"op": "remove", "path": f"{path}/0"})
        operations.append({"op": "add", "path": f"{path}/{new_end - 1}", "value": new[-1]})
        return
    # Matching the tails makes a card that leaves the middle of a hand one operation.
    while old_end != new_end and old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    both = min(old_end, new_end)
    for index in compress(range(both), map(ne, old, new)):
        _differ(old[index], new[index], f"{path}/{index}", operations)
    for _ in range(both, old_end):
        operations.append({"op": "remove", "path": f"{path}/{both}"})
    for index in range(both, new_end):
        operations.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
