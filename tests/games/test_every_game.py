"""What holds for every game in the registry. AUDIT_GAMES sets how many games are played per seat count."""

import os

import pytest

from app.engine import LANGUAGES
from app.engine.messages import PLACEHOLDER
from app.games import GAMES
from tests.support.audit import AuditedGame, audit_of

GAMES_PER_SEAT_COUNT = int(os.environ.get("AUDIT_GAMES", "1"))
SHARES_OF_SENSIBLE_ANSWERS = (0.9, 0.5, 0.0)

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.mark.parametrize("number", range(GAMES_PER_SEAT_COUNT))
@pytest.mark.parametrize(
    ("game", "seats"),
    [pytest.param(game, seats, id=f"{game.id}-{seats}") for game in GAMES.values() for seats in game.seats],
)
def test_a_seeded_game_passes_the_five_checks_at_every_prompt(game, seats, number):
    variants = audit_of(game).OPTIONS
    options = game.read_options(variants[(seats + number) % len(variants)], seats)
    audited = AuditedGame(game, game.new_state(game.content, options, seats), seats, f"audit-{seats}-{number}")

    outcome = audited.play(sensible=SHARES_OF_SENSIBLE_ANSWERS[(seats + number) % len(SHARES_OF_SENSIBLE_ANSWERS)])

    assert set(outcome.winners) <= set(range(seats))
    assert audited.gauged and {f"gauge.{name}" for name in audited.gauged} <= game.wording("en").templates.keys()


@every_game
def test_both_languages_have_the_same_keys_and_parameters(game):
    english, french = (
        {key: {name for name, _ in PLACEHOLDER.findall(text)} for key, text in game.templates(language).items()}
        for language in LANGUAGES
    )
    assert english == french


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_item_of_the_catalogue_has_an_id_a_name_and_an_origin(game, language):
    catalogue = game.catalogue(game.content, game.wording(language))

    assert catalogue
    for kind, items in catalogue.items():
        assert len({item["id"] for item in items}) == len(items), kind
        assert all(item["name"] and item["origin"] in ("published", "adapted", "original") for item in items), kind


@every_game
def test_options_and_settings_are_worded(game):
    keys = {"tagline", *(f"options.{name}" for name in game.options.__struct_fields__)}
    for name, setting in game.settings.items():
        keys |= {f"setting.{name}", *(f"setting.{name}.{choice}" for choice in setting.choices)}
    assert keys <= game.wording("en").templates.keys()


@every_game
def test_each_kind_of_decision_has_a_tip(game):
    keys = game.wording("en").templates.keys()
    kinds = {key.removeprefix("prompt.") for key in keys if key.startswith("prompt.") and key.count(".") == 1}
    tips = {key.removeprefix("tip.") for key in keys if key.startswith("tip.")}
    families = {key.split(".")[1] for key in keys if key.startswith("prompt.")}

    assert kinds <= tips
    assert [tip for tip in tips if tip not in families and f"prompt.{tip}" not in keys] == []
