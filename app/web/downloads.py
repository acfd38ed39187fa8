"""The name under which a browser saves an answer."""

import re
import unicodedata
from urllib.parse import quote


def saved_as(name: str, suffix: str) -> dict[str, str]:
    """`name` holds users' text: only its letters and digits are kept, in any script (RFC 6266)."""
    stem = "-".join(re.findall(r"[^\W_]+", name))
    plain = "-".join(
        re.findall(r"[A-Za-z0-9]+", unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode())
    )
    exact = "" if plain == stem else f"; filename*=UTF-8''{quote(stem)}{suffix}"
    return {"Content-Disposition": f'attachment; filename="{plain or "tortuga"}{suffix}"{exact}'}
