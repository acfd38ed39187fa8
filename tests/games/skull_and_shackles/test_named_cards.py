"""The figures that the rulebook gives for its cards, read back from the text that their effects generate."""

import pytest

from app.games.skull_and_shackles import GAME
from app.games.skull_and_shackles.text import Scribe

CONTENT = GAME.content
SCRIBE = Scribe(CONTENT, GAME.wording("en"))
BLESSING = ("Any check: discard to add 1 die.", "Discard to explore.")
MATCH = "If it matches the top blessings discard, recharge it"

# The check, if the book gives it; traits, with `-` for one that the card lacks; and what the card must say.
CARDS = {
    "cutlass_plus_1": ("Strength or Melee 8", "finesse", "reveal to use Strength or Melee +1d6+1"),
    "pistol": (
        None,
        "firearm",
        "reveal to use Dexterity or Ranged +1d6; you may also bury it to add 1d10",
        "if still in your hand: roll 1d12 with weapon proficiency, else 1d6 (on 1-2, shuffle it into your deck)",
    ),
    "dragon_pistol": (
        None,
        "firearm ranged piercing elite",
        "reveal to use Dexterity or Ranged +1d6; you may also bury it to add 2d6",
    ),
    "throwing_axe": (
        " 6",
        "axe ranged slashing elite",
        "Dexterity or Ranged +1d6; you may also discard it to add 1d6. Without weapon proficiency, difficulty +4",
    ),
    "longbow": (None, "", "+ your Strength die"),
    "longsword": (None, "-two_handed", "Your combat check: reveal"),
    "force_missile": (None, "attack", "use Arcane +2d4", "To recharge: Arcane 6"),
    "inflict": (None, "attack", "use Divine +1d6", "To recharge: Divine 8"),
    "fear": (
        None,
        "",
        "a monster: discard to evade it and shuffle it into a random open location",
        "To recharge: Arcane or Divine 8",
    ),
    "magic_weapon": (
        " 4",
        "",
        "Any combat check, if a weapon is played on the check: discard to add 1d4 and make the check Magic",
    ),
    "cure": (None, "divine", "Discard to let a local character shuffle"),
    "aid": (None, "divine", "Any check: discard to add"),
    "fireblade": (None, "divine", "Your combat check: discard to use Divine"),
    "strength": (None, "", "Any Strength check: discard to add"),
    "buoyancy": (None, "", "When you encounter a bane: discard to evade it and leave it on top"),
    "leather_armor": (
        " 2",
        "light_armor basic",
        "Combat damage to you: recharge to reduce it by 1",
        "Damage to you: banish to reduce it to 0. With light armor proficiency, bury it rather than banish it",
    ),
    "buckler_gun": (None, "", "Your combat check: recharge to use"),
    "emerald_of_dexterity": (None, "", "Your non-combat check: recharge to roll your Dexterity die instead"),
    "topaz_of_strength": (None, "", "Your non-combat check: recharge to roll your Strength die instead"),
    "pearl_of_wisdom": ("Wisdom 7", "", "Your non-combat check: recharge to roll your Wisdom die instead"),
    "old_salts_bandana": (None, "swashbuckling", "Your check: reveal to make the check Swashbuckling"),
    "potion_of_healing": (
        " 5",
        "-magic",
        "Banish to let a local character shuffle 1d4 random cards from their discards",
    ),
    "spyglass": (None, "", "examine the top 2 cards of your location deck", "check: reveal to add"),
    "thieves_tools": (None, "", "Your Disable check against a barrier", "Your check to defeat a non-henchman Lock"),
    "fox": (None, "animal", "Any Intelligence or Wisdom check: recharge to add 1d4", "Discard to explore"),
    "master_gunner": (None, "", "Discard to explore"),
    "carver": (None, "", "Any Craft check: recharge to add 1d8"),
    "besmaran_priest": ("Divine, Charisma or Diplomacy 6", ""),
    "surgeon": (" 6", "human surgeon elite"),
    "blessing_of_the_gods": (None, "", *BLESSING, "any power of the top blessings discard, if that has another name"),
    "blessing_of_abadar": (None, "", *BLESSING, MATCH, "Any check to defeat a barrier: discard to add 2 dice"),
    "blessing_of_cayden_cailean": (None, "", *BLESSING, MATCH, "Any non-combat Strength check: discard to add 2 dice"),
    "blessing_of_gorum": (None, "", *BLESSING, MATCH, "Any Strength combat check: discard to add 2 dice"),
    "blessing_of_pharasma": (" 5", "divine", *BLESSING, MATCH, "a spell is played on the check: discard to add 2 dice"),
    "besmaras_tricorne": (
        "None",
        "",
        "Constitution, Fortitude, Wisdom or Survival check: reveal to add 1d8 if you are aboard, or else add 1",
    ),
    "dire_rat": ("Combat 8, or Dexterity or Stealth 6", "-veteran"),
    "ghost": ("or Divine 8", ""),
    "dead_mans_chest": (
        "Dexterity or Disable 11, or Strength or Melee 13",
        "-veteran",
        "If defeated: draw a random weapon, a random item and a random spell from the box",
    ),
    "submerged_spikes": (None, "", "leave this card face up", "While face up: you cannot move"),
    "buccaneer": ("Combat 8", "-veteran", "If defeated: you may try to close its location"),
    "adaro_barbarian": ("Combat 15", "-veteran"),
    "jemma_redclaw": (
        "Combat 11",
        "",
        "Before you act: recharge a card, then summon and encounter the ship Shackles Pirate Ship",
    ),
    "merchantman": ("Wisdom or Survival 5, or Perception 7", ""),
    "shackles_pirate_ship": (
        "Dexterity or Disable 8, or Wisdom or Survival 6",
        "",
        "If the check is Swashbuckling, difficulty −2",
    ),
}
LOCATIONS = {
    "raker_shoals": (
        "Your ship takes 4 Structural damage.",
        "When your turn starts here: your ship takes 1 Structural damage",
        "Before closing: discard a card",
    ),
    "shipwreck_graveyard": (
        "Summon and acquire a random boon of a type rolled on the plunder table.",
        "When your turn starts here: pass a Wisdom or Survival 5 check, or your ship takes 1d4 Structural damage",
    ),
    "coast": (
        "Wisdom or Perception 6, or banish a Swashbuckling card.",
        "When you acquire a Pirate or Swashbuckling card: you may explore again",
        "On closing: each local character may recharge a Swashbuckling card from their discards",
    ),
    "docks": ("Bury an ally.", "You may recharge an ally to explore"),
    "sea_fort": ("Banish an armor.",),
    "floating_shipyard": ("Craft 8.", "to repair the ship"),
    "tempest_cay": (None, "Structural damage arising here: increase it by 1"),
}


@pytest.mark.rule("SS-143")
@pytest.mark.parametrize("name", CARDS)
def test_a_named_card_has_the_figures_of_the_book(name):
    card, (check, traits, *phrases) = CONTENT.cards[name], CARDS[name]
    text = " ".join(SCRIBE.card(name))

    assert SCRIBE.checks(card).endswith(check or "")
    assert all((trait.lstrip("-") in card.traits) != trait.startswith("-") for trait in traits.split())
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert card.origin != "original"


@pytest.mark.rule("SS-143")
@pytest.mark.parametrize("name", LOCATIONS)
def test_a_named_location_has_the_figures_of_the_book(name):
    location, (to_close, *phrases) = CONTENT.locations[name], LOCATIONS[name]
    text = " ".join(SCRIBE.paragraphs(location.powers + location.when_closed, "location"))

    assert to_close in (None, SCRIBE.to_close(location.to_close))
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.rule("SS-143")
def test_what_named_cards_do_not_say():
    merchantman = CONTENT.cards["merchantman"]

    assert "proficiency" not in " ".join(SCRIBE.card("cutlass_plus_1"))
    assert MATCH not in " ".join(SCRIBE.card("blessing_of_the_gods"))
    assert (merchantman.ship_class, SCRIBE.ways(merchantman.repair)) == (0, "Craft 6")
    assert not any(power.when == "structural" for power in merchantman.commanding + merchantman.wrecked)
    assert CONTENT.locations["floating_shipyard"].when_closed == CONTENT.locations["floating_shipyard"].powers
