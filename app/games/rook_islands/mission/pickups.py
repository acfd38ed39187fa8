"""Loot, leaves, thrown weapons and the prize."""

from app.engine import Option, Rule
from app.games.rook_islands import inventory
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.content import Content
from app.games.rook_islands.mission.objectives import Deed, note
from app.games.rook_islands.mission.perks import perk
from app.games.rook_islands.mission.state import Hero, Token
from app.games.rook_islands.state import State, Table


def within_grasp(state: State, content: Content, hero: Hero) -> list[Token]:
    """The tokens on its hex, but for those that it is seen to have no use or no room for."""
    return [token for token in state.run.tokens if token.hex == hero.hex and _worth_taking(content, hero, token)]


def _worth_taking(content: Content, hero: Hero, token: Token) -> bool:
    if token.arm:
        return bool(_ways_to_carry(content, hero, token.arm))
    if token.kind == "loot" and token.face_up:
        return bool(_short_of_rounds(content, hero))
    return token.kind != "trick"


def pick_up(table: Table, hero: Hero) -> Rule[None]:
    """RI-031."""
    run = table.state.run
    for token in within_grasp(table.state, table.content, hero):
        if not _worth_taking(table.content, hero, token):
            continue
        if not token.face_up:
            table.reveal()
        if token.kind == "loot" and table.content.loot[token.card].rounds and not _short_of_rounds(table.content, hero):
            token.face_up = True
            table.tell("loot.left", "RI-033", hex=token.hex, card=token.card)
            continue
        if token.arm:
            yield from _carry(table, hero, token, token.arm)
            continue
        run.tokens.remove(token)
        if token.kind == "loot":
            yield from _loot(table, hero, token.card)
        elif token.kind == "leaf":
            yield from _leaves(table, hero, token.card)
        else:
            hero.prize = True
            table.tell("picked_up", "RI-189", unit=hero.id, hex=hero.hex, card=token.card)
            note(table, Deed("taken", hero.hex, hero))


def _ways_to_carry(content: Content, hero: Hero, arm: Arm) -> list[str]:
    stowed = [each for each in hero.kit.weapons if not each.held]
    equip, stow = (
        inventory.can_hold(content, [*hero.kit.hands, arm]),
        inventory.can_stow(content, hero.kit, [*stowed, arm]),
    )
    return ["equip"] * equip + ["stow"] * stow


def _carry(table: Table, hero: Hero, token: Token, arm: Arm) -> Rule[None]:
    """RI-054."""
    options = [Option(way) for way in _ways_to_carry(table.content, hero, arm)]
    way = yield from table.propose(hero.seat, "carry", options, unit=hero.id, card=arm.card)
    arm.held = way.verb == "equip"
    table.state.run.tokens.remove(token)
    hero.kit.weapons.append(arm)
    table.tell("picked_up", "RI-054", unit=hero.id, hex=hero.hex, card=arm.card)


def _short_of_rounds(content: Content, hero: Hero) -> list[Arm]:
    reloadable = [arm for arm in hero.kit.hands if content.weapons[arm.card].reload == "freely"]
    return [arm for arm in reloadable if arm.rounds != inventory.capacity(content, arm)]


def _loot(table: Table, hero: Hero, card: str) -> Rule[None]:
    """RI-032, RI-033."""
    content = table.content
    loot = content.loot[card]
    table.tell("loot", "RI-032", unit=hero.id, hex=hero.hex, card=card)
    hero.haul.xp += loot.xp
    hero.haul.money += loot.money
    hero.bandages += loot.bandages
    if loot.item:
        if inventory.bag_is_full(content, hero.kit) or not _copy_left(table, loot.item):
            table.tell("loot.wasted", "RI-032", unit=hero.id, card=loot.item)
        else:
            hero.kit.items.append(loot.item)
    if loot.rounds:
        arms = {arm.id: arm for arm in _short_of_rounds(content, hero)}
        options = [Option("load", weapon=arm.id).showing(card=arm.card).at(weapon=arm.id) for arm in arms.values()]
        arm = arms[(yield from table.choose(hero.seat, "ammunition", options, rounds=loot.rounds))["weapon"]]
        arm.rounds = min((arm.rounds or 0) + loot.rounds, inventory.capacity(content, arm) or 0)
        table.tell("loaded", "RI-033", unit=hero.id, card=arm.card, rounds=arm.rounds)


def _copy_left(table: Table, item: str) -> bool:
    """A used item goes back to the supply only after the mission (RI-019)."""
    state = table.state
    kits = [unit.kit for unit in state.run.units] + [s.kit for s in state.sheets if s.seat not in state.playing]
    piles = [state.journal.stash.cards, state.run.discarded, state.run.left_behind, *(kit.items for kit in kits)]
    return sum(pile.count(item) for pile in piles) < table.content.items[item].copies


def _leaves(table: Table, hero: Hero, found: str) -> Rule[None]:
    """RI-114."""
    supply = table.state.run.leaves
    yield from _leaf(table, hero, found, "RI-031")
    for _ in range(perk(table.content, hero, "extra_leaves")):
        if supply:
            yield from _leaf(table, hero, table.draw(supply), "RI-114")


def _leaf(table: Table, hero: Hero, found: str, rule: str) -> Rule[None]:
    """RI-084: the leaf that was found is exchanged with the supply."""
    supply, colour = table.state.run.leaves, found
    if perk(table.content, hero, "green_thumb"):
        options = [Option("leaf", card=each) for each in table.content.leaves if each == found or each in supply]
        colour, rule = (yield from table.choose(hero.seat, "leaf", options, unit=hero.id))["card"], "RI-084"
        if colour != found:
            supply[supply.index(colour)] = found
    hero.haul.leaves.append(colour)
    table.tell("leaf", rule, unit=hero.id, hex=hero.hex, card=colour)
