"""A pack's faults in words, for the API and the command line. Pages word them again from `code` and `params`."""

from functools import cache
from pathlib import Path

from app.engine import Wording
from app.engine.messages import read_templates
from app.engine.views import Json
from app.packs import limits
from app.packs.faults import Fault, Faulty


@cache
def _english() -> Wording:
    return Wording("en", read_templates(Path(__file__).parent / "locales" / "library", "en"))


def worded(fault: Fault) -> Json:
    say, params = _english().say, fault.params
    advice = "fault.closest" if "closest" in params else f"fault.{fault.code}.fix"
    return {
        "file": fault.file,
        "line": fault.line,
        "item": fault.item,
        "key": fault.key,
        "code": fault.code,
        "params": params,
        "message": say(f"fault.{fault.code}", **params),
        "suggestion": f"To mend it, {params['fix']}." if "fix" in params else say(advice, **params),
    }


def as_line(fault: Fault) -> str:
    told = worded(fault)
    file = ":".join(str(part) for part in (fault.file, fault.line) if part)
    return ": ".join(filter(None, [file, fault.item, fault.key, f"{told['message']} {told['suggestion']}"]))


def counted(faulty: Faulty) -> str:
    count = len(faulty.faults)
    return "1 fault" if count == 1 else f"{count} faults"


def problem_fields(faulty: Faulty) -> Json:
    told = faulty.faults[: limits.FAULTS]
    return {"faults": [worded(fault) for fault in told], "more_faults": len(faulty.faults) - len(told)}
