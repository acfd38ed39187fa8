"""Checking a pack, from its files to bots at play. Each stage goes on with what the last could read."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from app.engine.game import AnyGame
from app.packs import limits, sense, trial
from app.packs.draft import Draft, read_draft
from app.packs.faults import Fault, Faulty, fault
from app.packs.files import Files, Source, parse
from app.packs.pack import Changes, Pack, changes_of, content_with, game_with, playing, read_document
from app.packs.places import place
from app.packs.writing import pack_text


class Checked(Struct, frozen=True):
    pack: Pack
    changes: Changes


def check(files: Files, games: Mapping[str, AnyGame], *, proofread: bool = True) -> Checked:
    """Raises Faulty, with every fault."""
    faults: list[Fault] = []
    sources, draft = parse(files, faults), None
    try:
        draft = read_draft(sources, games, faults)
        pack = draft.pack
        if len(pack.document.encode()) > limits.BYTES:
            raise Faulty([fault("too_large", most=limits.BYTES // 1024)])
        changes = _check_sense(draft, sources, faults) if proofread else _changes(draft.game, pack)
        if faults:
            raise Faulty(faults)
    except Faulty as faulty:
        for each in faulty.faults[: limits.FAULTS]:
            place(each, draft, sources)
        told = {msgspec.json.encode(each): each for each in faulty.faults[: limits.FAULTS]}.values()
        in_order = sorted(told, key=lambda each: (each.file is None, each.file, each.line or 0))
        raise Faulty([*in_order, *faulty.faults[limits.FAULTS :]]) from None
    return Checked(pack, changes)


def _changes(game: AnyGame, pack: Pack) -> Changes:
    return changes_of(game.content, game_with(game, pack).content)


def _check_sense(draft: Draft, sources: list[Source], faults: list[Fault]) -> Changes:
    content = content_with(draft.game, draft.items, draft.remove)
    changes = changes_of(draft.game.content, content)
    if not (changes.touched or changes.removes):
        return changes
    try:
        faults += sense.unknown_art(draft, content)
        for each in sense.proofread(draft, content, sources):
            faults.append(each)
        if not faults:
            game = playing(draft.game, content)
            wording = trial.word_everything(game)
            faults += list(sense.reserved_ids(draft, wording)) or trial.try_out(game, wording, changes)
    except Exception as error:
        # Whatever the game's own code cannot take is the pack's fault, unless another already explains it.
        if not faults:
            faults.append(trial.failure(error, content, changes, (), draft.game.id))
    return changes


def check_carried(document: str, pack_id: str, games: Mapping[str, AnyGame]) -> Checked:
    """A pack that comes with a campaign. Unless it was edited, it need only be within the limits, like a stored one."""
    try:
        pack = read_document(document)
        files = {"pack.toml": pack_text(pack).encode()}
    except (ValueError, RecursionError) as error:
        raise Faulty([fault("unreadable", cause=str(error))]) from None
    return check(files, games, proofread=pack.id != pack_id)
