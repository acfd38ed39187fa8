"""The end of the adventure: how it went, and what each pirate carries away (ST-198 to ST-208)."""

from app.engine import Option, Prompt, Rule
from app.games.skull_tales.adventure import newcomers, story
from app.games.skull_tales.adventure.arbiter import arbiter_of
from app.games.skull_tales.adventure.checks import all_hold, goals_met, holders_of
from app.games.skull_tales.adventure.figures import chapter_of, party, pirate_of, pirates, who
from app.games.skull_tales.adventure.gains import half
from app.games.skull_tales.adventure.inventory import (
    HALF_SLOTS,
    burden,
    card_sheet,
    card_with,
    leave_prompt,
    lose_card,
    new_card,
    of_decks,
    take_away,
)
from app.games.skull_tales.adventure.state import Character, Ending, Gain
from app.games.skull_tales.registre import Result
from app.games.skull_tales.state import Table, World

ATTEMPTS_BEFORE_GOING_ON = 3


def stop(table: Table, reason: str) -> None:
    adventure = table.state.adventure
    adventure.stage, adventure.ending = "ending", Ending(reason, _result(table))
    adventure.turn = adventure.seat = adventure.acting = None


def _anyone_standing(world: World) -> bool:
    return not all(character.ko for character in party(world))


def is_won(world: World) -> bool:
    """ST-198, ST-203."""
    return goals_met(world) and _anyone_standing(world)


def _result(world: World) -> Result:
    """ST-201, ST-203."""
    if is_won(world):
        return "total"
    go_on = chapter_of(world).go_on
    return "partial" if go_on and all_hold(world, go_on.checks) and _anyone_standing(world) else "failed"


def ending_of(world: World) -> Ending:
    ending = world.state.adventure.ending
    assert ending is not None
    return ending


def conclude(table: Table) -> Rule[None]:
    state, ending = table.state, ending_of(table)
    table.tell("adventure.ended", "ST-198", reason=ending.reason, result=ending.result)
    story.read(table, getattr(chapter_of(table).endings, ending.result))
    ending.goes_on = ending.result != "failed"
    if ending.goes_on:
        yield from story.fire(table, "end")
        yield from newcomers.welcome(table, on_board=False)
        _share_out(table, ending)
    elif state.in_campaign and state.log.attempt >= ATTEMPTS_BEFORE_GOING_ON:
        # SC-006: a crew that keeps failing may move on, empty-handed.
        options = [Option("replay"), Option("go_on")]
        option = yield from table.propose(arbiter_of(table), "go_on", options, attempts=state.log.attempt)
        ending.goes_on = option.verb == "go_on"
    state.adventure.stage = "packing"


def _treasure(world: World, character: Character) -> Gain:
    """ST-205."""
    cards = [card_sheet(world, card) for card in of_decks(world, character, "search")]
    return Gain("treasure", sum(card.prestige for card in cards), sum(card.coins for card in cards))


def _objectives(world: World, character: Character) -> Gain:
    """ST-206."""
    held = [each for key, each in chapter_of(world).objectives.items() if character in holders_of(world, key)]
    return Gain("objectives", sum(each.prestige for each in held), sum(each.coins for each in held))


def _reward(world: World, pirate: Character, result: Result) -> Gain:
    """ST-201, ST-202. SC-006: a replay pays half."""
    rewards = chapter_of(world).rewards
    reward = rewards.failure if pirate.ko else rewards.total if result == "total" else rewards.partial
    if world.state.log.attempt > 1:
        return Gain("reward.replay", half(reward.prestige), half(reward.coins))
    return Gain("reward.ko" if pirate.ko else f"reward.{result}", reward.prestige, reward.coins)


def _from_ally(world: World, ally: Character) -> Gain:
    """ST-208: half of all its coins, and the prestige of its objectives alone."""
    objectives = _objectives(world, ally)
    coins = ally.coins - (half(ally.coins) if ally.ko else 0) + _treasure(world, ally).coins + objectives.coins
    return Gain("allies", objectives.prestige, half(coins))


def _share_out(table: Table, ending: Ending) -> None:
    adventure = table.state.adventure
    table.reveal()
    for pirate in sorted(pirates(table), key=lambda pirate: pirate.seat):
        allies = [other for other in adventure.characters if other.seat == pirate.seat and other is not pirate]
        gains = [
            Gain("adventure", pirate.prestige, pirate.coins),
            Gain("ko", coins=-half(pirate.coins) if pirate.ko else 0),
            _reward(table, pirate, ending.result),
            _treasure(table, pirate),
            _objectives(table, pirate),
            *(_from_ally(table, ally) for ally in allies),
        ]
        ending.gains[pirate.seat] = gains = [gain for gain in gains if gain.prestige or gain.coins]
        prestige, coins = sum(gain.prestige for gain in gains), sum(gain.coins for gain in gains)
        table.tell("share", "ST-209", **who(pirate), prestige=prestige, coins=coins)
        for ally in allies:
            for card in of_decks(table, ally, "equipment", "legendary"):
                take_away(ally, card)
                pirate.cards.append(card)
        if pirate.newcomer and _heirlooms(table, pirate.seat):
            ending.heirs.append(pirate.seat)


def _heirlooms(world: World, seat: int) -> list[str]:
    """ST-186: what the retired pirate's Registre lists, unless the crew has since taken every copy of it."""
    held = [
        card.kind for character in world.state.adventure.characters for card in character.cards if not card.starting
    ]
    held += [kind for benched in world.state.log.benched for kind in world.state.registres[benched].equipment]
    listed = dict.fromkeys(world.state.registres[seat].equipment)
    return [kind for kind in listed if held.count(kind) < world.content.cards[kind].copies]


def _packing_prompt(world: World, pirate: Character) -> Prompt | None:
    if pirate.seat in ending_of(world).heirs:
        options = [Option("inherit", kind=kind) for kind in _heirlooms(world, pirate.seat)] + [
            Option("inherit_nothing")
        ]
        return Prompt(pirate.seat, "heirloom", options, who(pirate), default=[options[0].id])
    # An objective has been cashed by now, so its slot is free again.
    kept = of_decks(world, pirate, "equipment", "legendary")
    return leave_prompt(world, pirate, "leave_behind", kept) if burden(world, kept) > HALF_SLOTS else None


def pack(table: Table) -> Rule[bool]:
    """One of the choices that all make at once before the Registres are written. Return whether any was left."""
    ending = ending_of(table)
    prompts = [
        prompt for pirate in pirates(table) if ending.result != "failed" and (prompt := _packing_prompt(table, pirate))
    ]
    if not prompts:
        return False
    answer = yield from table.ask(*prompts)
    pirate = pirate_of(table, answer.seat)
    assert pirate is not None
    if answer.kind == "leave_behind":
        lose_card(table, pirate, card_with(pirate, answer.option["card"]), "ST-208")
        return True
    ending.heirs.remove(answer.seat)
    if answer.option.verb == "inherit":
        kind, adventure = answer.option["kind"], table.state.adventure
        for pile in (adventure.discards.get("equipment", []), adventure.decks["equipment"]):
            if kind in pile:
                pile.remove(kind)
                break
        pirate.cards.append(new_card(table, kind))
        table.tell("inherited", "ST-186", **who(pirate), card=kind)
    return True
