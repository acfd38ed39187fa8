"""The small things that generated text needs in every game."""


def signed(amount: int) -> str:
    """With a true minus sign. Zero is `+0`."""
    return f"{amount:+}".replace("-", "−")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def sentences(*clauses: str | None) -> str:
    """Each clause with its capital and its full stop. Empty ones are left out."""
    return " ".join(f"{capitalised(clause)}." for clause in clauses if clause)
