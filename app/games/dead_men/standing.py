"""Standing answers, for the prompts that often come out of turn."""

from app.engine import Setting

SETTINGS = {
    "track": Setting(("ask", "decisive", "always", "never"), "ask"),
    "vote": Setting(("ask", "never"), "ask"),
}
