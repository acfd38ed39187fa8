"""Two people play a Port and a Voyage, with a boarding and a mutiny, into chapter 2.

It is first rehearsed backstage, to find a seed whose voyage has both. So tuning changes the seed, not the verdict.
"""

from collections import Counter
from functools import partial

from playwright.sync_api import expect

from app.games.skull_tales.logbook import Ship
from app.games.skull_tales.voyage.chart import distance
from tests.browser.backstage import backstage
from tests.browser.crew import pick_in_sight, sail
from tests.browser.skull_tales_campaign import imported
from tests.browser.staging import highlights, sort_of
from tests.games.skull_tales.rooms import new_campaign, signed_on
from tests.support.database import sql

CAPTAIN, PLOTTER = 0, 1
SEEDS_TRIED = 20


def after_chapter_one(*kinds):
    save = signed_on(new_campaign(len(kinds)), *kinds, captain=CAPTAIN)
    save.chapter = save.state.chapter = 2
    save.state.phase, save.state.ship, save.state.crew_loot = "port", Ship(), 60
    return save


def gather(host, guest, seed):
    """An import draws a new seed, so the test writes its own into its server's database."""
    campaign = imported(host, after_chapter_one("sea_dog", "captains_daughter"))
    database = f"sqlite:///{host.server.data_dir}/tortuga.sqlite3"
    sql(database, f"UPDATE campaigns SET seed = '{seed}' WHERE id = '{campaign}'")
    guest.sign_up()
    guest.api("POST", f"campaigns/{campaign}/join", {"invite": host.api("GET", f"campaigns/{campaign}")["invite"]})
    guest.api("PUT", f"campaigns/{campaign}/seats/1", {"holder": "me"})
    return campaign


def hunt(voyage, options):
    """Board whatever is alongside, or else make for the nearest sail."""
    if boardings := [option for option in options if option.startswith("sea_board")]:
        return boardings[0]
    moves = {key: option["target"]["square"] for key, option in options.items() if key.startswith("sea_sail")}
    if not moves or not voyage["markers"]:
        return "sea_end" if "sea_end" in options else None
    return min(moves, key=lambda key: min(distance(moves[key], sail["square"]) for sail in voyage["markers"]))


def plan(state, prompt, seen):
    """The plotter plots, then mutinies; the Captain hunts until there has been a boarding. The rest follows hints."""
    voyage, options = state["view"]["voyage"], {option["id"]: option for option in prompt["options"]}
    if prompt["kind"] == "sea.station" and prompt["seat"] == PLOTTER and not voyage["mutiny"]:
        return "sea_work_mutiny:rigging" if "sea_work_mutiny:rigging" in options else "sea_cabin:cabins:plot"
    if prompt["kind"] in ("sea.move", "sea.moved") and not seen["sea.boarding"]:
        return hunt(voyage, options)
    return None


def moment(state, prompt):
    """The first plot is a day old; or it is the morning after the mutiny, when its totals are still on show."""
    if not (voyage := state["view"]["voyage"]):
        return None
    if voyage["mutiny"] and (voyage["day"], voyage["stage"]) == (voyage["mutiny"]["day"] + 1, "orders"):
        return "mutiny"
    return "secret" if (voyage["day"], prompt["kind"]) == (2, "sea.station") else None


class Story:
    """Up to the adventure. It counts what is met on the way, clicked or not."""

    def __init__(self):
        self.seen = Counter()

    def choose(self, state, prompt):
        planned = plan(state, prompt, self.seen)
        self.seen.update([prompt["kind"], moment(state, prompt)])
        return planned and [planned]


def landed(state):
    return state["view"]["phase"] == "adventure"


def sort_at_sea(state, prompt, choice):
    return moment(state, prompt), sort_of(state, prompt, choice)


def telling_seed(crew):
    for seed in map(str, range(SEEDS_TRIED)):
        campaign, story = gather(*crew, seed), Story()
        crew[0].room = crew[0].api("POST", f"campaigns/{campaign}/rooms")["id"]
        with backstage(crew[0]) as table:
            for _, prompt, _ in table.turns([visitor.player_id() for visitor in crew], landed):
                table.play(prompt, table.choice(prompt, story.choose))
        if not table.over and all(story.seen[wanted] for wanted in ("sea.boarding", "secret", "mutiny")):
            return seed
    raise AssertionError("no rehearsal had both a boarding and a mutiny")


def play(crew, watch):
    """Returns what was met, and where the clicks at sea went."""
    story, places = Story(), Counter()
    for visitor, state, prompt, choice in highlights(crew, landed, choose=story.choose, sort=sort_at_sea):
        watch(visitor, state, prompt)
        for closer in visitor.page.locator("[data-action=close-mutiny]").all():
            closer.click()
        if any("mutiny" in option for option in choice):
            visitor.page.locator("[data-action=mutiny]").click()
        clicked = visitor.answer(prompt, choice, partial(pick_in_sight, visitor))
        places.update(clicked if prompt["kind"].startswith("sea.") else ())
    return story.seen, places


def test_a_port_and_a_voyage_with_a_boarding_and_a_mutiny_lead_into_chapter_two(visit):
    anne, jack = crew = [visit("Anne"), visit("Jack", phone=True, locale="fr-FR")]
    campaign = gather(anne, jack, telling_seed(crew))
    for visitor in crew:
        visitor.page.goto(f"{visitor.server.url}/#/campaign/{campaign}")
        sail(visitor)
    checked = set()

    def watch(visitor, state, prompt):
        page, voyage = visitor.page, state["view"]["voyage"]
        if not voyage:
            return
        if prompt["kind"] not in checked:
            assert visitor.overflowing() == []
            expect(page.locator("[data-gauge=morale] b")).to_have_text(str(voyage["morale"]))
            checked.add(prompt["kind"])
        if voyage["boarding"]:
            expect(page.locator(".sea-deck.theirs .sea-fighter")).to_have_count(voyage["boarding"]["parties"])
        if moment(state, prompt) == "secret" and "secret" not in checked:
            plots = ".sea-secrets .counted >> nth=0"
            anne.catch_up(), jack.catch_up()
            assert [each.page.locator(plots).text_content()[-1] for each in crew] == ["0", "1"]
            expect(jack.page.locator(".log")).to_contain_text("complot")
            expect(anne.page.locator(".log")).not_to_contain_text("plot")
            checked.add("secret")
        if moment(state, prompt) == "mutiny" and "mutiny" not in checked:
            totals = [str(sum(total["terms"].values())) for total in voyage["mutiny"]["totals"]]
            expect(page.locator(".sea-mutiny [data-total]")).to_have_text(totals)
            expect(page.locator(".sea-camp.won")).to_contain_text(
                state["view"]["registres"][voyage["mutiny"]["winner"]]["name"]
            )
            checked.add("mutiny")

    seen, places = play(crew, watch)

    assert any(kind.startswith("port.") for kind in seen) and seen["sea.boarding"]
    assert {"secret", "mutiny"} <= checked and places["board"] > 4 * places["list"]
    for visitor in crew:
        assert visitor.catch_up()["view"]["number"] == 2
        expect(visitor.page.locator(".st-adventure")).to_be_visible()
    causes = {
        line["cause"]["key"]
        for row in anne.api("GET", f"campaigns/{campaign}/sheets")
        for line in row["sheet"]["ledger"]
    }
    assert "skull-tales.cause.sea.mutiny" in causes
