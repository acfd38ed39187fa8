"""Opening a Skull Tales campaign at a later phase."""

from app.engine.views import plain
from app.games.skull_tales import GAME
from app.rooms.saves import to_record


def imported(host, save, *, outcome=None, pace="instant"):
    """Import this save and take its first seat. Returns the campaign's id."""
    host.sign_up()
    export = {"format": "tortuga-campaign", "version": 1, "game": GAME.id, "name": "The Friday Wreckers", "options": {}}
    export |= {"pace": pace, "history": [], **plain(to_record(GAME.campaign, save)), "outcome": outcome}
    campaign = host.api("POST", "campaigns/import", export)["id"]
    if outcome is None:
        host.api("PUT", f"campaigns/{campaign}/seats/0", {"holder": "me"})
    return campaign


def resume(host, save, **how):
    """Import it, and show the campaign's page."""
    campaign = imported(host, save, **how)
    host.page.goto(f"{host.server.url}/#/campaign/{campaign}")
    return campaign
