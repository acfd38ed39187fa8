import gzip
import re

import httpx
import jsonschema
import pytest

from app.engine.messages import PLACEHOLDER
from app.games import GAMES
from tests.support.client import Friend, ok, refusal


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_default_options_fit_its_schema_and_create_a_room(site, game_id):
    anne = Friend(site, "Anne")
    game = next(game for game in ok(anne.get("/games")) if game["id"] == game_id)
    defaults = {name: option["default"] for name, option in game["options"]["properties"].items()}

    jsonschema.validate(defaults, game["options"])
    assert anne.create(game_id, game["seats"]["min"])["options"] == defaults
    assert anne.create(game_id, game["seats"]["max"], options=defaults)["status"] == "lobby"


@pytest.mark.parametrize("game_id", GAMES)
def test_content_comes_in_both_languages(site, game_id):
    english, french = (ok(Friend(site).get(f"/games/{game_id}/content", lang=lang)) for lang in ("en", "fr"))

    assert english.keys() == french.keys() and english != french


def test_locales_have_the_same_keys_and_parameters(site):
    english, french = (
        {key: {name for name, _ in PLACEHOLDER.findall(text)} for key, text in ok(Friend(site).get(path)).items()}
        for path in ("/locales/en", "/locales/fr")
    )

    assert english == french and {"undo", "dead-men.tagline"} <= english.keys()


def test_a_locale_can_leave_out_other_games(site):
    short = ok(Friend(site).get("/locales/en", game=""))

    assert "dead-men.tagline" in short and not any(key.startswith("dead-men.event.") for key in short)
    assert ok(Friend(site).get("/locales/en", game="dead-men", shell=False)) == GAMES["dead-men"].templates("en")


@pytest.mark.parametrize("path", ["/locales/de", "/games/chess/content", "/games/dead-men/parts/port"])
def test_an_unknown_language_or_game_is_not_found(site, path):
    assert refusal(Friend(site).get(path)) == (404, "not_found")


def test_the_page_loads_scripts_of_its_own_build_only_under_a_strict_policy(site):
    page = httpx.get(site.url)
    script = re.search(r'src="(static/(\w+)/[^"]+\.js)"', page.text)

    with httpx.stream("GET", f"{site.url}/{script[1]}") as response:
        assert gzip.decompress(b"".join(response.iter_raw()))
    assert response.headers["content-type"].startswith("text/javascript")
    assert "immutable" in response.headers["cache-control"] and page.headers["cache-control"] == "no-cache"
    assert httpx.get(f"{site.url}/{script[1].replace(script[2], 'older')}").status_code == 404
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_the_compendiums_words_come_apart_from_a_tables(site):
    library = ok(Friend(site).get("/locales/fr/library"))
    assert {"compendium.title", "dead-men.compendium.items"} <= library.keys()
    assert library.items() <= ok(Friend(site).get("/locales/fr")).items()
    assert not library.keys() & ok(Friend(site).get("/locales/fr", game="dead-men")).keys()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_parts_share_out_all_its_words_and_content(site, game_id):
    game, guest = GAMES[game_id], Friend(site)

    parts = [ok(guest.get(f"/games/{game_id}/parts/{name}", lang="fr")) for name in ("core", *game.parts(game.content))]

    words, content = (sorted(item for part in parts for item in part[half].items()) for half in ("words", "content"))
    assert words == sorted(game.templates("fr").items())
    assert content == sorted(ok(guest.get(f"/games/{game_id}/content", lang="fr")).items())
    assert all(part["words"] for part in parts)
