"""Every card, skill, spell and Event does something when it gets its chance, and all that it says can be worded."""

import msgspec
import pytest

from app.engine import LANGUAGES, Wording
from app.games.skull_tales import GAME
from app.games.skull_tales.schema import effects as do
from tests.games.skull_tales.position import position

CONTENT = GAME.content
WORDINGS = [Wording(language, position().game.templates(language)) for language in LANGUAGES]

TOLD_BY = {
    do.Damage: {"damaged"},
    do.Heal: {"healed"},
    do.Inflict: {"state.on"},
    do.Cure: {"state.off"},
    do.Rouse: {"revived"},
    do.Gain: {"gained", "lost", "ap.later", "ap.docked"},
    do.Draw: {"card.found", "card.bad"},
    do.Discard: {"card.lost"},
    do.Boost: {"boon"},
    do.Load: {"reloaded", "unloaded"},
    do.Shift: {"moved"},
    do.Peek: {"peek"},
    do.Ambush: {"spawned"},
    do.Summon: {"placed"},
    do.Taunt: {"taunt"},
    do.Test: {"test"},
    do.Choice: {"chose"},
    do.Flag: {"flag", "flag.back"},
    do.Compass: {"compass"},
    do.Shuffle: {"deck.shuffled"},
}
"""The events by which each effect shows that it has happened."""


def _always(face):
    return lambda sides: face


def _stage(kind="sea_dog", *, face=6, crowded=True, setting="island", **fields):
    """A battered pirate with a friend, a fallen mate and (if `crowded`) enemies around, so that anything can apply."""
    game = position("........ ........ ........ ........ ......33 ~^......", exits="0,0n", setting=setting)
    game.dice.roll = _always(face)
    game.adventure.piles["main"] = ["ravine", "wreck"]
    game.on_top("events", "lull")
    afflictions = {"damage": 2, "destiny": 1, "cursed": True, "poisoned": True, "prestige": 5, "coins": 9}
    hero = game.pirate(kind, "2,2", sheet={"ap": 7, "life": 7}, **afflictions | fields)
    game.give(hero, "pistol").fired = 1
    game.give(hero, "musket")
    game.give(hero, "black_pearl")
    if crowded is not None:
        game.pirate("cook" if kind != "cook" else "gunner", "1,2", damage=2, poisoned=True)
        game.knock_out(game.pirate("cabin_boy", "1,1"))
    if crowded:
        game.enemy("3,2", life=30, melee={"dice": 1}, agi=2)
        game.enemy("3,3", life=30)
        game.enemy("4,1", life=30)
    return game, hero


def _see_it_through(game, last=False):
    """Answer the follow-up prompts, check the wording of all that was said, and return the keys told."""
    while not game.outcome and game.asked[0][1] not in ("act", "next_figure"):
        prompt = game.prompt(*game.asked[0])
        game.answer(prompt.seat, [prompt.options[-1 if last else 0].id], kind=prompt.kind)
    for wording in WORDINGS:
        for event in game.events:
            wording.say(event.key, **event.params)
    return {event.key.removeprefix(f"{GAME.id}.event.") for event in game.events}


def _assert_all_happen(effects, play):
    """`play(face, last)` gives the keys told with such dice and such choices; together they reach every branch."""
    sorts = {type(effect) for effect in do.flatten(effects)}
    faces = (6, 1) if sorts & {do.Test, do.Ambush, do.Draw} else (6,)
    lasts = (False, True) if sorts & {do.Choice, do.Shift, do.Peek, do.Summon, do.Draw} else (False,)
    told = set().union(*(play(face, last) for face in faces for last in lasts))
    for effect in do.flatten(effects):
        assert TOLD_BY[type(effect)] & told, f"{effect} left no trace in {told}"


def _holder(key, **more):
    """A stage whose hero has a card in hand, or knows a skill."""
    if key in CONTENT.skills:
        return _stage(skills=[key], **more)
    card = CONTENT.cards[key]
    hands = (key, key if card.hands == 2 else None) if card.hands else (None, None)
    return _stage(card.exclusive or "sea_dog", hands=hands, cards=[] if card.hands else [key], **more)


def _powers(*whens):
    items = CONTENT.cards | CONTENT.skills
    return [
        pytest.param(key, power, id=key) for key, item in items.items() for power in item.powers if power.when in whens
    ]


@pytest.mark.parametrize(("key", "power"), _powers("use", "exhaust"))
def test_every_power_that_is_used_or_exhausted(key, power):
    def play(face, last):
        game, hero = _holder(key, face=face, crowded=power.needs != "no_enemy_adjacent")
        option = next(option for option in game.offered(hero, "use") if option["power"].partition(".")[0] == key)
        game.answer(hero, [option.id])
        return _see_it_through(game, last)

    _assert_all_happen(power.effects, play)


@pytest.mark.parametrize(("key", "power"), _powers("draw"))
def test_every_bad_card(key, power):
    def play(face, last):
        game, hero = _stage(face=face, crowded=False, cursed=False, poisoned=False)
        game.on_top("search", key)
        game.corpse("2,2", "card")
        game.choose(hero, "loot")
        return _see_it_through(game, last)

    _assert_all_happen(power.effects, play)


@pytest.mark.parametrize(("key", "power"), _powers("hit", "kill", "tile_revealed"))
def test_every_power_that_goes_off_by_itself(key, power):
    def play(face, last):
        game, hero = _holder(key, face=face, crowded=False)
        if power.when == "tile_revealed":
            hero.square = "0,0"
            game.choose(hero, "explore")
        else:
            game.choose(hero, "attack", target=game.enemy("3,2", life=1, melee={"dice": 1}).id, mode="melee")
        return _see_it_through(game, last)

    _assert_all_happen(power.effects, play)


@pytest.mark.parametrize("key", [key for key, card in CONTENT.cards.items() if card.weapon])
def test_every_weapon_hurts_in_each_of_its_modes_and_gives_its_critical_effect(key):
    weapon, told = CONTENT.cards[key].weapon, set()
    for mode in [mode for mode in ("melee", "ranged") if getattr(weapon, mode)]:
        game, hero = _holder(key)
        arm = game.card(hero, key).id
        options = game.offered(hero, "bombard", arm=arm) or game.offered(hero, "attack", mode=mode, arm=arm)
        game.answer(hero, [options[0].id])
        told |= _see_it_through(game, last=True)
        assert any(enemy.damage for enemy in game.adventure.enemies), mode
    assert all(TOLD_BY[type(effect)] & told for effect in weapon.on_critical)


@pytest.mark.parametrize("key", CONTENT.spells)
def test_every_spell(key):
    spell = CONTENT.spells[key]

    def play(face, last):
        game, hero = _stage("witch" if spell.school == "witchcraft" else "voodoo_man", face=face, skills=["magic_2"])
        game.answer(hero, [game.offered(hero, "cast", spell=key)[0].id])
        told = _see_it_through(game, last)
        assert (hero.totem == key) is spell.totem
        return told

    _assert_all_happen(spell.effects, play)


@pytest.mark.parametrize("key", CONTENT.events)
def test_every_event(key):
    card = CONTENT.events[key]
    squares = {"beside_chasm": "5,4", "in_water": "0,5", "high": "1,5"}

    def play(face, last):
        game, hero = _stage(face=face, crowded=None, setting=(*card.tiles, "island")[0], poisoned=False)
        hero.square = squares.get(card.needs, hero.square)
        game.on_top("events", key)
        game.on_top("search", "rope")
        game.event_phase()
        told = _see_it_through(game, last)
        assert game.told("event")[0]["card"] == key
        return told

    _assert_all_happen(card.effects, play)


def _everything_on_offer(game, hero):
    options = [option for option in game.offered(hero) if option.verb not in ("drop", "trade")]
    return game.stats(hero), [
        (option.verb, option.odds, option.params.get("cost"), option.params.get("mean")) for option in options
    ]


STANDING = {
    key: item for key, item in (CONTENT.cards | CONTENT.skills | CONTENT.spells).items() if item.bonuses or item.knacks
}


def _measure(key, gifts):
    """All that shows of a turn and the blows that follow, with the item's bonuses and knacks set to `gifts`."""
    seen = []
    for setup in SETUPS:
        kind = "witch" if key in CONTENT.spells else getattr(STANDING[key], "exclusive", None) or "sea_dog"
        game = position("~.3..... ..3..... ........ ........")
        game.dice.roll = _always(4)
        game.define("spells" if key in CONTENT.spells else "skills" if key in CONTENT.skills else "cards", key, **gifts)
        hands = getattr(STANDING[key], "hands", 0)
        grip = (key, key) if hands == 2 else (key, "pistol") if hands else ("sword", "pistol")
        hero = game.pirate(kind, "1,1", hands=grip, sheet={"skills": [], "life": 9})
        if key in CONTENT.spells:
            hero.totem = key
        elif key in CONTENT.skills:
            hero.skills = [key]
        elif not hands:
            game.give(hero, key)
        setup(game, hero)
        seen.append(_everything_on_offer(game, hero))
        if strikes := game.offered(hero, "attack", mode="melee"):
            game.answer(hero, [strikes[0].id])
            _see_it_through(game)
        game.end_turn(hero)
        _see_it_through(game)
        seen.append(([(roll["dice"], roll["modifier"]) for roll in game.told("roll")], hero.poisoned))
    return seen


def _in_a_fight(game, hero):
    game.enemy("1,2", life=30, melee={"dice": 5, "on_hit": [{"do": "inflict", "who": "target", "state": "poisoned"}]})


def _at_a_distance(game, hero):
    game.pirate("cook", "1,2").done = True
    for square in ("1,3", "3,1", "4,2", "5,2", "6,2", "7,2"):
        game.enemy(square, life=30, prone=True).done = True


def _at_leisure(game, hero):
    game.knock_out(game.pirate("cook", "0,2"))
    game.give(hero, "musket").fired = 1
    game.on_top("events", "noon_sun")


def _in_the_water(game, hero):
    hero.square = "0,0"


def _in_a_bad_way(game, hero):
    hero.stunned = 5


SETUPS = (_in_a_fight, _at_a_distance, _at_leisure, _in_the_water, _in_a_bad_way)
TESTED_ELSEWHERE = {"backstab", "cleave", "grit", "hook", "second_wind", "volley"}


@pytest.mark.parametrize("key", sorted(STANDING.keys() - TESTED_ELSEWHERE))
def test_every_standing_bonus_and_knack_makes_a_difference(key):
    gifts = msgspec.to_builtins({"bonuses": STANDING[key].bonuses, "knacks": STANDING[key].knacks})
    whole = _measure(key, gifts)
    for field, listed in gifts.items():
        for index, gift in enumerate(listed):
            assert _measure(key, gifts | {field: listed[:index] + listed[index + 1 :]}) != whole, gift


def test_backstab_adds_2_to_the_blow_struck_from_hiding_alone():
    game = position()
    assassin = game.pirate("assassin", "0,0", hands=("sword", None), skills=["backstab"], sheet={"ap": 7, "melee": 1})
    thug = game.enemy("2,0", melee={"dice": 1}, life=20)

    game.choose(assassin, "use", power="stealth")
    game.choose(assassin, "move", square="1,0")
    game.attack(assassin, thug, 5, 1)
    game.attack(assassin, thug, 5, 1)

    assert [told["amount"] for told in game.told("damaged")] == [4, 2]


def test_a_hook_lets_a_one_handed_pirate_hold_a_two_handed_weapon():
    game = position()
    dog = game.pirate("sea_dog", "0,0", cards=["hook", "musket"], injuries=["left_hand"])

    game.choose(dog, "equip")

    assert game.offered(dog, "grip", strong=game.card(dog, "musket").id)


def test_a_totem_may_act_at_the_start_of_each_turn():
    game = position()
    witch, cook = game.pirate("witch", "0,0", totem="manatee_totem", damage=2), game.pirate("cook", "1,0", damage=2)

    assert (game.turn.character, witch.damage, cook.damage) == (witch.id, 1, 1)


def test_a_shared_totem_helps_those_on_the_witchs_tile_only():
    game = position("...", exits="2,0e")
    game.lay(game.tile("next", "...", exits="0,0w"), 3, 0)
    game.pirate("witch", "0,0", totem="turtle_totem")
    for kind, square, enemy in (("cook", "1,0", "2,0"), ("surgeon", "5,0", "4,0")):
        game.pirate(kind, square)
        game.enemy(enemy)
    game.dice.roll = _always(1)
    game.enemies_phase()

    assert {roll["figure"]: roll["modifier"] for roll in game.told("roll") if roll["for"] == "defence"} == {
        "pirate-1": 1,
        "pirate-2": 0,
    }


@pytest.mark.parametrize("key", [key for key, card in CONTENT.cards.items() if card.treasure])
def test_every_treasure_is_cashed(key):
    game = position(captain=0)
    game.chapter(goals={"done": {"text": {"en": "", "fr": ""}, "checks": []}})
    game.pirate("sea_dog", "0,0", cards=[key])
    card = CONTENT.cards[key]

    assert game.outcome.result == "won"
    assert (game.state.registres[0].coins, game.state.registres[0].prestige) == (10 + card.coins, 10 + card.prestige)
