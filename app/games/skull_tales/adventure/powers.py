"""The powers of cards and skills: Use, Exhaust, and those that go off by themselves (ST-030, ST-093)."""

from collections.abc import Sequence

from app.engine import Message, Option, Rule
from app.games.skull_tales.adventure import effects
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.dice import can_spend_destiny, spend_destiny
from app.games.skull_tales.adventure.figures import figure_with, is_up, name_of, square_of, visible_enemies, who, whom
from app.games.skull_tales.adventure.inventory import card_sheet, discard, is_secret, take_away
from app.games.skull_tales.adventure.menu import Action, Menu, pay
from app.games.skull_tales.adventure.scenes import Scene, is_in, rule_behind
from app.games.skull_tales.adventure.sight import sees
from app.games.skull_tales.adventure.state import Card, Character, Figure
from app.games.skull_tales.adventure.traits import Source, all_sources, may_use, sources, turn_of
from app.games.skull_tales.schema.effects import Aim, Effects, Heal, Power, flatten
from app.games.skull_tales.schema.sheets import Gifts
from app.games.skull_tales.state import Table, World

USE_COST = 1


def aims(world: World, character: Character, aim: Aim | None, reach: int) -> Sequence[Figure | None]:
    """Whom a power or a spell may be aimed at: an adjacent figure or, further off, one in range and sight."""
    if aim is None:
        return [None]
    board, origin = board_of(world), square_of(world, character)
    friends = [other for other in world.state.adventure.characters if other is not character and not other.hidden]
    figures: Sequence[Figure] = (
        visible_enemies(world)
        if aim == "enemy"
        else [friend for friend in friends if friend.ko == (aim == "ko_friend")]
    )
    found = [
        figure
        for figure in figures
        if figure.square
        and (
            figure.square in board.adjacent[origin]
            or (reach > 1 and board.range(origin, figure.square) <= reach and sees(world, character, figure.square))
        )
    ]
    return [character, *found] if aim == "friend_or_you" else found


def aimed(option: Option, target: Figure | None, **source: str) -> Option:
    if target is None:
        return option.at(**source)
    return option.at(**source, figure=target.id).showing(whom=name_of(target)).labelled(f"option.{option.verb}.on")


def _healing(power: Power) -> Effects:
    return tuple(effect for effect in power.effects if any(isinstance(each, Heal) for each in flatten([effect])))


def _usable(world: World, character: Character) -> list[tuple[Source, int, Power]]:
    """Each power that it could set off, with its source and its rank there. ST-170: an ally's items must heal."""
    own = all_sources(world, character)
    own += [
        Source(f"card.{card.kind}", sheet, card)
        for card in character.cards
        if may_use(character, sheet := card_sheet(world, card))
        and (is_secret(world, card) or character.role != "pirate")
    ]
    return [
        (source, rank, power)
        for source in own
        if isinstance(source.gifts, Gifts)
        for rank, power in enumerate(source.gifts.powers)
        if power.when in ("use", "exhaust") and (source.card is None or character.role == "pirate" or _healing(power))
    ]


def _handle(source: Source, rank: int) -> str:
    """Names a power in an option's id and in what a turn has used."""
    name = source.card.id if source.card else source.id
    return f"{name}#{rank}" if rank else name


def _lasting_handle(character: Character, source: Source, rank: int) -> str:
    """ST-231: a card that works once an adventure stays used, whoever comes by it next."""
    return f"{source.key}#{rank}" if source.card else f"{character.id}/{source.key}#{rank}"


def _why_not(world: World, character: Character, source: Source, rank: int, power: Power) -> str | None:
    turn = turn_of(world, character)
    if power.when == "exhaust" and source.card and source.card.exhausted:
        return "exhausted"
    if _lasting_handle(character, source, rank) in world.state.adventure.used_up or (
        turn and _handle(source, rank) in turn.used
    ):
        return "used"
    if power.destiny and not can_spend_destiny(character):
        return "no_destiny"
    return f"needs.{power.needs}" if power.needs and not is_in(world, character, power.needs) else None


def _note_use(world: World, character: Character, source: Source, rank: int, power: Power) -> None:
    if power.limit == "adventure":
        world.state.adventure.used_up.append(_lasting_handle(character, source, rank))
    elif (power.limit or (power.when == "exhaust" and not source.card)) and (turn := turn_of(world, character)):
        turn.used.append(_handle(source, rank))


def offer(menu: Menu) -> None:
    table, character = menu.table, menu.character
    for source, rank, power in _usable(table, character):
        place = {"card": source.card.id} if source.card else {source.key.partition(".")[0]: source.id}
        reason = _why_not(table, character, source, rank, power)
        targets = [] if reason else aims(table, character, power.aim, power.range)
        if not targets:
            menu.bar("use", reason or "no_target", **place)
        for target in targets:
            option = Option("use", power=_handle(source, rank), target=target.id if target else "none")
            aimed(option, target, **place).showing(source=Message(source.key))
            if power.when == "exhaust":
                menu.offer_free(option)
            else:
                menu.offer(option, power.cost)


def spend_card(table: Table, character: Character, card: Card, rule: str) -> None:
    """Show a card as it is used. ST-031: a Search card is then out of the adventure."""
    if is_secret(table, card):
        table.reveal()
    if is_secret(table, card) or card_sheet(table, card).consumed:
        take_away(character, card)
        discard(table, card)
    table.tell("card.used", rule, **who(character), card=card.kind)


def _use(table: Table, character: Character, option: Option) -> Rule[None]:
    source, rank, power = next(found for found in _usable(table, character) if _handle(*found[:2]) == option["power"])
    target = None if option["target"] == "none" else figure_with(table, option["target"])
    pay(table, character, option)
    _note_use(table, character, source, rank, power)
    if power.destiny:
        spend_destiny(table, character)
    if source.card:
        source.card.exhausted |= power.when == "exhaust"
        spend_card(table, character, source.card, "ST-030" if power.when == "exhaust" else "ST-093")
    elif target and target is not character:
        table.tell("power.on", rule_behind(source.key), **who(character), **whom(target), source=Message(source.key))
    else:
        table.tell("power", rule_behind(source.key), **who(character), source=Message(source.key))
    # ST-169, ST-170: of a card, an ally only gets the healing.
    gifts = _healing(power) if source.card and character.role != "pirate" else power.effects
    yield from effects.resolve(table, gifts, Scene(source.key, character, target, by=character))


def set_off(
    table: Table, character: Character, when: str, target: Figure | None = None, weapon: Card | None = None
) -> Rule[None]:
    """Resolve the powers that something has just triggered. Of the weapons, a hit only sets off the one that hit."""
    found = sources(table, character, weapon) if when == "hit" else all_sources(table, character)
    if weapon and weapon not in character.cards:
        # It was thrown.
        found.append(Source(f"card.{weapon.kind}", card_sheet(table, weapon), weapon))
    for source in found:
        for rank, power in enumerate(source.gifts.powers if isinstance(source.gifts, Gifts) else ()):
            if power.when == when and is_up(table, character) and not _why_not(table, character, source, rank, power):
                _note_use(table, character, source, rank, power)
                table.tell("power", rule_behind(source.key), **who(character), source=Message(source.key))
                yield from effects.resolve(table, power.effects, Scene(source.key, character, target, by=character))


ACTIONS: dict[str, Action] = {"use": _use}
