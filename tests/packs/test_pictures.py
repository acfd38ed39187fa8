"""A pack borrows the built-in items' pictures."""

from app.games import GAMES
from app.packs.checking import check_carried
from tests.packs.support import checked, faults_of, game_of, written

GAME = "skull-and-shackles"
CARD_ID, CARD = next((key, card) for key, card in GAMES[GAME].content.cards.items() if card.picture == "cutlass")


def pack(picture, tint):
    return written(GAME, f'[cards.mine]\nbased_on = "{CARD_ID}"\nname = "Mine"\npicture = "{picture}"\ntint = "{tint}"')


def test_a_picture_or_a_tint_that_does_not_exist_is_a_fault_with_its_line():
    faults = faults_of(pack("cutlas", "mauve"))

    assert [(each.code, each.item, each.key, each.line) for each in faults] == [
        ("unknown_word", "cards.mine", "picture", 6),
        ("unknown_word", "cards.mine", "tint", 7),
    ]
    assert faults[0].params["closest"] == "cutlass"
    assert "purple" in faults[1].params["known"]


def test_a_built_in_or_spare_picture_is_taken():
    assert game_of(pack("tavern", "red")).content.cards["mine"].picture == "tavern"
    assert game_of(pack("cutlass", "purple")).content.cards["mine"].tint == "purple"


def test_a_campaign_whose_pack_was_accepted_with_such_a_picture_is_still_imported():
    stored = checked(pack("cutlas", "mauve"), proofread=False).pack

    assert check_carried(stored.document, stored.id, GAMES).pack == stored
