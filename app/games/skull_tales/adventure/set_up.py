"""Setting the adventure up (ST-020 to ST-025)."""

from app.engine import Option, Prompt, Rule
from app.engine.decks import every_copy
from app.games.skull_tales.adventure import effects, exploring, spawning, story, turns
from app.games.skull_tales.adventure.board import board_of, in_reading_order
from app.games.skull_tales.adventure.dice import charisma_contest
from app.games.skull_tales.adventure.figures import (
    chapter_of,
    empty_among,
    nearest_empty,
    pirate_of,
    pirates,
    square_options,
    who,
)
from app.games.skull_tales.adventure.gains import give_initiative
from app.games.skull_tales.adventure.inventory import apply_grip, grips, hands_prompt
from app.games.skull_tales.adventure.newcomers import pirate_from, strong_hand_prompt
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.adventure.state import Character, PlacedTile, Square
from app.games.skull_tales.muster import MOST_ALLIES_ASHORE, MOST_CHARACTERS
from app.games.skull_tales.state import Table

FLAG_BY_DIFFICULTY = {"cabin_boy": 3, "buccaneer": 0, "admiral": -2}


def set_up(table: Table) -> Rule[None]:
    state, adventure, chapter = table.state, table.state.adventure, chapter_of(table)
    log = state.log
    adventure.captain = log.captain
    adventure.flag = adventure.flag_start = max(1, chapter.flag + FLAG_BY_DIFFICULTY[log.difficulty] + log.flag_change)
    adventure.characters = [pirate_from(table, registre) for registre in state.playing]
    yield from _bring_allies(table)
    adventure.party, adventure.pirates = len(adventure.characters), len(pirates(table))
    adventure.counters = {key: counter.start for key, counter in chapter.counters.items()}

    shuffle_decks(table)
    _stack_markers(table)
    for start in chapter.start_tiles:
        exploring.lay_tile(table, PlacedTile(start.tile, start.x, start.y, start.turns), "ST-020")
    yield from story.fire(table, "start")
    captain = pirate_of(table, log.captain) if log.captain is not None else None
    if captain is None:
        table.tell("initiative.contest", "ST-024")
    give_initiative(table, captain or charisma_contest(table, pirates(table)), "ST-024")
    adventure.stage, adventure.unarmed = "arming", state.seats


def _bring_allies(table: Table) -> Rule[None]:
    """ST-002, ST-003."""
    characters = table.state.adventure.characters
    for registre in table.state.playing:
        hired = list(registre.allies)
        while len(hired) > min(MOST_ALLIES_ASHORE, MOST_CHARACTERS - len(characters)):
            options = [Option("aboard", ally=ally.type) for ally in hired]
            hired.pop(options.index((yield from table.propose(registre.seat, "ashore", options))))
        for ally in hired:
            name = table.content.pirates[ally.type].known_as
            characters.append(
                Character(
                    id=f"ally-{ally.type}",
                    type=ally.type,
                    seat=registre.seat,
                    role="ally",
                    name=name,
                    damage=ally.damage,
                )
            )


def shuffle_decks(table: Table) -> None:
    """Whole, but for the cards that the crew already owns. Exclusive cards come with their pirate."""
    adventure, content, lost = table.state.adventure, table.content, table.state.log.legends_lost
    decks: dict[str, list[str]] = {"search": [], "equipment": [], "legendary": []}
    owned = [card.kind for character in adventure.characters for card in character.cards if not card.starting]
    for seat in table.state.log.benched:
        owned += table.state.registres[seat].equipment + table.state.registres[seat].legendary
    for kind, card in content.cards.items():
        if card.deck in decks and not card.exclusive:
            decks["search" if kind in lost else card.deck] += [kind] * (card.copies - owned.count(kind))
    decks["events"] = every_copy(content.events)
    for deck in decks.values():
        table.shuffle(deck)
    adventure.decks = decks
    adventure.corpse_pool = list(content.box.corpses)
    table.shuffle(adventure.corpse_pool)


def _stack_markers(table: Table) -> None:
    adventure, chapter = table.state.adventure, chapter_of(table)
    for name, pile in chapter.piles.items():
        spare = [tile for tile in pile.among if all(tile not in other for other in adventure.piles.values())]
        table.shuffle(spare)
        adventure.piles[name] = [*pile.tiles, *spare[: pile.take]]
        table.shuffle(adventure.piles[name])
    adventure.leads = {story.EVERY_TILE: next(iter(chapter.piles), ""), **chapter.leads}


def arm(table: Table) -> Rule[None]:
    """ST-023: all players at once fix a new pirate's strong hand, then fill its hands."""
    adventure, registres = table.state.adventure, table.state.registres
    unarmed = {pirate.seat: pirate for pirate in pirates(table) if pirate.seat in adventure.unarmed}
    if not unarmed:
        adventure.stage = "placing"
        return
    prompts: list[Prompt] = [
        hands_prompt(pirate, grips(table, pirate)) if registres[seat].strong_hand else strong_hand_prompt(pirate)
        for seat, pirate in unarmed.items()
    ]
    answer = yield from table.ask(*prompts)
    pirate = unarmed[answer.seat]
    if answer.kind == "strong_hand":
        pirate.strong_hand = registres[answer.seat].strong_hand = answer.option["hand"]
    else:
        apply_grip(table, pirate, answer.option)
        adventure.unarmed.remove(answer.seat)


def _start_squares(table: Table) -> list[Square]:
    start = [
        at for at in in_reading_order(squares_of(table, chapter_of(table).start)) if at in board_of(table).adjacent
    ]
    return empty_among(table, start) or nearest_empty(table, start[0])


def place(table: Table) -> Rule[None]:
    """ST-024: the holder of the initiative places one character, or has all the rest placed."""
    adventure = table.state.adventure
    waiting = [character for character in adventure.characters if character.square is None]
    if not waiting:
        yield from _raise_the_curtain(table)
        return
    squares = square_options(_start_squares(table))
    options = [Option("anywhere"), *squares] if len(squares) > 1 else squares
    option = yield from table.propose(adventure.initiative, "place", options, **who(waiting[0]))
    for character in waiting if option.verb == "anywhere" else waiting[:1]:
        character.square = option.params.get("square") or _start_squares(table)[0]
        effects.tell_placed(table, character, "ST-024")


def _raise_the_curtain(table: Table) -> Rule[None]:
    """ST-020: the start tiles have no enemies but the chapter's. A town's other streets and its rooms spawn later."""
    adventure, board = table.state.adventure, board_of(table)
    start = squares_of(table, chapter_of(table).start)
    for area in board.areas:
        in_town = table.content.tiles[area.tile].setting == "town"
        if area.id not in adventure.opened and (not (area.room or in_town) or not start.isdisjoint(area.squares)):
            adventure.opened.append(area.id)
            yield from spawning.spawn_in(table, spawning.garrison_of(table, area) or (), area, area.id, None)
    turns.begin_round(table)
