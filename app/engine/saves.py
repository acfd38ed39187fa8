"""What a `Campaign.check` is written with. Each raises ValueError with a sentence for the person who imports."""

from collections.abc import Container, Iterable


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def all_known(where: str, what: str, names: Iterable[str | None], known: Container[str]) -> None:
    for name in names:
        require(name in known, f"{where}: there is no {what} called {name!r}")
