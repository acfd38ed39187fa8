"""What a table fetches only once it needs it: the Port, the Voyage, each chapter's story, and the books."""

from app.engine import Part
from app.games.skull_tales.content import Content

REFERENCE = Part(words=("text.", "sea.text."), kinds=("tiles", "sea_tiles"))
"""No table needs the phrases that cards are worded from, nor the tiles that are still in the box."""
BOOKS = Part(words=("ledger.", "field.", "table.aid.", "table.port.aid.", "table.sea.aid.", "table.map.", "table.log."))
"""The Registre and the player aid."""
PORT = Part(
    words=("port.", "event.port.", "prompt.port.", "option.port.", "tip.port.", "port_event.", "errand."),
    kinds=("errands", "port_events"),
)
VOYAGE = Part(
    words=("sea.", "event.sea.", "prompt.sea.", "option.sea_", "tip.sea.", "table.sea.", "voyage_event.", "island."),
    kinds=("weathers", "stations", "boarding_actions", "sea_enemies", "voyage_events"),
)


def parts(content: Content) -> dict[str, Part]:
    stories = {f"chapter.{key}": Part(words=(f"chapter.{key}.",)) for key in content.chapters}
    return {"reference": REFERENCE, "books": BOOKS, "port": PORT, "voyage": VOYAGE, **stories}
