"""The event phase, step by step (ST-159 to ST-165)."""

from app.engine import Rule
from app.engine.decks import shuffle_back
from app.games.skull_tales.adventure import effects, ending, harm, magic, newcomers, states, story, turns
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.figures import conscious, party, pirates, square_of, tile_of, visible_enemies, who
from app.games.skull_tales.adventure.flag import AdventureOver, advance_flag
from app.games.skull_tales.adventure.inventory import card_sheet, discard
from app.games.skull_tales.adventure.scenes import Scene, is_in, text_of
from app.games.skull_tales.adventure.sight import sees
from app.games.skull_tales.adventure.state import Character, Square
from app.games.skull_tales.adventure.traits import has_knack
from app.games.skull_tales.state import Table, World

HIGHEST_FACE_THAT_ADVANCES = 2
FORESIGHT = 2


def step(table: Table) -> Rule[None]:
    adventure = table.state.adventure
    table.tell("stage.events", "ST-038", round=adventure.round)
    yield from newcomers.welcome(table, on_board=True)
    if all(character.ko for character in party(table)):
        raise AdventureOver("all_ko")
    _roll_for_the_fallen(table)
    yield from story.fire(table, "flag")
    _stop_if_won(table)
    _clear_the_board(table)
    for figure in (*adventure.characters, *adventure.enemies):
        if figure.stun_served:
            states.cure(table, figure, "stunned", "ST-162")
    for character in list(adventure.characters):
        if character.poisoned:
            yield from states.fight_poison(table, character)
    _ready_cards(table)
    for pirate in pirates(table):
        magic.advance_track(table, pirate)
    _end_passing_effects(table)
    _stop_if_won(table)
    if is_quiet(table):
        yield from _draw_event(table)
    yield from story.fire(table, "round_end")
    turns.begin_round(table)


def _stop_if_won(world: World) -> None:
    """ST-198: the later steps could still knock a winner out."""
    if ending.is_won(world):
        raise AdventureOver("goals")


def _roll_for_the_fallen(table: Table) -> None:
    """ST-160."""
    for pirate in pirates(table):
        if pirate.ko:
            face = table.roll()
            table.tell("roll.ko", "ST-160", **who(pirate), face=face)
            if face <= HIGHEST_FACE_THAT_ADVANCES:
                advance_flag(table, "ST-160", "why.fallen")


def _is_watched_over(world: World, square: Square) -> bool:
    tile = board_of(world).tile_of[square]
    watchers = conscious(world)
    return any(tile_of(world, each) == tile for each in watchers) or any(sees(world, each, square) for each in watchers)


def _clear_the_board(table: Table) -> None:
    """ST-161, ST-175."""
    adventure = table.state.adventure
    corpses = [
        corpse
        for corpse in adventure.corpses
        if not harm.is_story_corpse(table, corpse) and not _is_watched_over(table, corpse.square)
    ]
    items = [
        item
        for item in adventure.ground
        if card_sheet(table, item.card).deck != "objective" and not _is_watched_over(table, item.square)
    ]
    for corpse in corpses:
        harm.remove_corpse(table, corpse)
    for item in items:
        adventure.ground.remove(item)
        discard(table, item.card)
    if corpses or items:
        table.tell(
            "cleared", "ST-161", corpses=[corpse.id for corpse in corpses], cards=[item.card.id for item in items]
        )
    for ally in party(table):
        if ally.role == "ally" and ally.ko and not _is_watched_over(table, square_of(table, ally)):
            harm.remove_character(table, ally, "abandoned", "ST-175")


def _ready_cards(table: Table) -> None:
    adventure = table.state.adventure
    carried = [card for character in adventure.characters for card in character.cards]
    for card in carried + [item.card for item in adventure.ground]:
        card.exhausted = False


def _end_passing_effects(table: Table) -> None:
    """Before the Event card, so that what the card gives lasts through the coming round."""
    adventure = table.state.adventure
    adventure.taunter, adventure.irresistible = None, False
    for figure in (*adventure.characters, *adventure.enemies):
        figure.boons = [boon for boon in figure.boons if boon.until != "round"]


def is_quiet(world: World) -> bool:
    """ST-164: no conscious character has a visible enemy on its tile, or in sight on a neighbouring one."""
    board = board_of(world)
    for character in conscious(world):
        tile = tile_of(world, character)
        for enemy in visible_enemies(world):
            there = tile_of(world, enemy)
            if there == tile or (
                there in board.neighbouring_tiles(tile) and sees(world, character, square_of(world, enemy))
            ):
                return False
    return True


def _concerned(world: World, key: str) -> list[Character]:
    card = world.content.events[key]
    return [
        character
        for character in party(world)
        if not character.ko
        and (not card.tiles or world.content.tiles[tile_of(world, character)].setting in card.tiles)
        and (card.needs is None or is_in(world, character, card.needs))
    ]


def _draw_event(table: Table) -> Rule[None]:
    adventure = table.state.adventure
    deck = adventure.decks["events"]
    if not deck:
        shuffle_back(table, deck, adventure.discards.pop("events", []))
    if not deck:
        return
    for seer in conscious(table):
        if has_knack(table, seer, "foresight"):
            yield from effects.look_ahead(table, seer, deck, FORESIGHT, "event_card", "ST-035")
    for figure in (*adventure.characters, *adventure.enemies):
        figure.boons = [boon for boon in figure.boons if boon.until != "event"]

    key = adventure.last_event = table.draw(deck)
    adventure.discards.setdefault("events", []).append(key)
    if concerned := _concerned(table, key):
        table.tell("event", "ST-164", card=key, text=text_of(f"event_card.{key}"))
        yield from effects.resolve(
            table, table.content.events[key].effects, Scene(f"event_card.{key}", among=concerned)
        )
    else:
        table.tell("event.void", "ST-164", card=key)
