"""Feats as patches: what a character card says once its boxes are ticked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema.cards import Feat, Patch
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import Proficiency


@dataclass(frozen=True, eq=False)
class Talents:
    """A character's powers section."""

    hand_size: int
    proficiencies: tuple[Proficiency, ...]
    powers: dict[str, Power]
    """Only those that are switched on."""


def power_rows(content: Content, character: str, role: str | None) -> dict[str, tuple[Feat, ...]]:
    """SS-127: a role keeps the character's rows, lengthens some and adds others."""
    rows = dict(content.characters[character].power_feats)
    for row, boxes in content.roles[role].power_feats.items() if role else ():
        rows[row] = rows.get(row, ()) + boxes
    return rows


def talents(content: Content, character: str, role: str | None, ticked: Mapping[str, int]) -> Talents:
    """SS-125, SS-126: `ticked` counts the boxes of each row, from the left."""
    key = ("talents", character, role, *ticked.items())
    found: Talents | None = content.memo.get(key)
    if found is None:
        found = content.memo[key] = _talents(content, character, role, ticked)
    return found


def _talents(content: Content, character: str, role: str | None, ticked: Mapping[str, int]) -> Talents:
    printed = content.characters[character]
    hand_size, proficiencies = printed.hand_size, printed.proficiencies
    powers = printed.powers | (content.roles[role].powers if role else {})
    for row, boxes in power_rows(content, character, role).items():
        for feat in boxes[: ticked.get(row, 0)]:
            hand_size = feat.hand_size or hand_size
            proficiencies += (feat.proficiency,) if feat.proficiency else ()
            for patch in feat.patches:
                powers[patch.power] = patched(powers[patch.power], patch)
    return Talents(hand_size, proficiencies, {name: power for name, power in powers.items() if not power.off})


def patched(power: Power, patch: Patch) -> Power:
    """Raises LookupError, TypeError or ValueError for a patch that does not fit the power."""
    path = patch.set or patch.extend
    if path is None:
        return msgspec.structs.replace(power, off=False)
    node: Any = (written := msgspec.json.decode(msgspec.json.encode(power)))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        if isinstance(node, dict) and node.get(step) is None:
            node[step] = {}
        node = node[step]
    if patch.set:
        node[last] = patch.to
    else:
        node[last] = [*(node.get(last, ()) if isinstance(node, dict) else node[last]), *patch.to]
    return msgspec.convert(written, Power)
