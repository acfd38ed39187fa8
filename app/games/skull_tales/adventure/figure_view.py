"""Characters and enemies as everyone sees them."""

from collections.abc import Hashable

from msgspec import Struct, msgpack

from app.engine import Message
from app.games.skull_tales.adventure import magic
from app.games.skull_tales.adventure.checks import is_shielded
from app.games.skull_tales.adventure.figures import engagers, name_of
from app.games.skull_tales.adventure.inventory import HALF_SLOTS, burden, is_loaded, is_secret
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.adventure.profiles import profile_of
from app.games.skull_tales.adventure.state import Card, Character, Enemy, Figure, Square
from app.games.skull_tales.adventure.traits import is_slowed, skills_of, stats, totems_over
from app.games.skull_tales.identity import GAME_ID, for_clients
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.registre import Hand
from app.games.skull_tales.state import World


class CardView(Struct):
    id: str
    kind: str
    starting: bool
    loaded: bool | None
    exhausted: bool


class SpellView(Struct):
    id: str
    track: int | None
    active: bool
    ready: bool


class CharacterView(Struct):
    id: str
    seat: int
    role: str
    type: str
    name: Message
    square: Square | None
    captor: str | None
    stats: dict[str, int]
    damage: int
    destiny: int
    destiny_spent: bool
    prestige: int
    coins: int
    done: bool
    states: list[str]
    boons: list[Message]
    cards: list[CardView]
    secret_cards: int
    slots_used: int
    slots: int
    strong_hand: Hand
    hands: dict[Hand, str]
    injuries: list[str]
    skills: list[str]
    spells: list[SpellView]
    objectives: list[str]


class EnemyView(Struct):
    id: str
    type: str
    foe: str | None
    number: int
    name: Message
    square: Square | None
    damage: int
    life: int
    prestige: int
    stats: dict[str, int]
    skills: list[str]
    states: list[str]
    boons: list[Message]
    line: int | None
    carries: str | None
    route: list[Square] | None
    """Where a fleeing foe has yet to leap."""
    done: bool


def card_view(world: World, card: Card) -> CardView:
    return CardView(card.id, card.kind, card.starting, is_loaded(world, card), card.exhausted)


def _states(figure: Figure, **more: object) -> list[str]:
    states = {"stunned": figure.stunned, "prone": figure.prone, "hidden": figure.hidden, **more}
    return [state for state, applies in states.items() if applies]


def _name(figure: Figure) -> Message:
    """Its parameters are plain, so only its key needs the game's id."""
    name = name_of(figure)
    return Message(f"{GAME_ID}.{name.key}", name.params)


def _boons(figure: Figure) -> list[Message]:
    return [for_clients(Message(boon.source)) for boon in figure.boons]


def _character_and_company(world: World, character: Character) -> Hashable:
    """Its seat's other figures matter to a spell that summons one."""
    company = [other.type for other in world.state.adventure.characters if other.seat == character.seat]
    engaged = bool(engagers(world, character))
    return world.content, msgpack.encode((character, company, engaged)), totems_over(world, character)


@remembered(by=_character_and_company)
def character_view(world: World, character: Character) -> CharacterView:
    values, slowed = stats(world, character), is_slowed(world, character)
    values["ap"] -= slowed
    public = [card for card in character.cards if not is_secret(world, card)]
    return CharacterView(
        id=character.id,
        seat=character.seat,
        role=character.role,
        type=character.type,
        name=_name(character),
        square=character.square,
        captor=character.captor,
        stats=values,
        damage=character.damage,
        destiny=character.destiny,
        destiny_spent=character.destiny_spent,
        prestige=character.prestige,
        coins=character.coins,
        done=character.done,
        states=_states(
            character,
            ko=character.ko,
            wounded=slowed and not character.ko,
            poisoned=character.poisoned,
            cursed=character.cursed,
            captured=character.captor,
            engaged=engagers(world, character),
            insulting=character.insulting,
        ),
        boons=_boons(character),
        cards=[card_view(world, card) for card in public],
        secret_cards=len(character.cards) - len(public),
        slots_used=burden(world, public),
        slots=HALF_SLOTS,
        strong_hand=character.strong_hand,
        hands=dict(character.hands),
        injuries=list(character.injuries),
        skills=[key for key in skills_of(world, character) if not world.content.skills[key].at_sea],
        spells=[
            SpellView(key, character.track.get(key), key == character.totem, not magic.why_not(world, character, key))
            for key in magic.spellbook(world, character)
        ],
        objectives=list(character.objectives),
    )


def enemy_view(world: World, enemy: Enemy) -> EnemyView:
    profile, values = profile_of(world, enemy), stats(world, enemy)
    life, prestige = values.pop("life"), values.pop("prestige")
    route = profile.foe.route if profile.foe else ()
    return EnemyView(
        id=enemy.id,
        type=enemy.type,
        foe=enemy.foe,
        number=enemy.number,
        name=_name(enemy),
        square=enemy.square,
        damage=enemy.damage,
        life=life,
        prestige=prestige,
        stats=values,
        skills=[skill.skill for skill in profile.skills],
        states=_states(enemy, shielded=is_shielded(world, enemy)),
        boons=_boons(enemy),
        line=enemy.line,
        carries=profile.carries,
        route=[min(at) for place in route[enemy.leaps :] if (at := squares_of(world, place))] if route else None,
        done=enemy.done,
    )
