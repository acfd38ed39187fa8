"""`python -m bench [--quick] [PART]...` writes build/bench.json, with its tables and its chart beside it."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bench import growth, neighbours, pages, real_games, report, side_by_side
from bench.effort import FULL, QUICK
from bench.servers import NODE, ROOT
from bench.stores import Postgres
from bench.targets import targets
from tests.conftest import CHROMIUM_NAMES
from tests.support.postgres import Cluster, find_binaries

PARTS = {
    "side_by_side": side_by_side.measure,
    "real_games": real_games.measure,
    "neighbours": neighbours.measure,
    "growth": growth.measure,
    "pages": lambda *_: pages.measure(),
}
QUICK_PARTS = ("side_by_side", "real_games")
BUILD = ROOT / "build"


def machine(postgres: Postgres) -> dict[str, Any]:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {
        "processor": processor[1] if processor else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "load_before": os.getloadavg()[0],
        "python": platform.python_version(),
        "postgres": postgres.version,
        "node": subprocess.check_output(["node", "--version"], text=True).strip(),
        "packages": json.loads((NODE / "package.json").read_text())["dependencies"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--quick", action="store_true", help="fewer and shorter runs, of the first two parts by default"
    )
    arguments = parser.parse_args()
    parts = arguments.parts or list(QUICK_PARTS if arguments.quick else PARTS)
    if unknown := sorted(set(parts) - PARTS.keys()):
        parser.error(f"no part {', '.join(unknown)} (the parts are: {', '.join(PARTS)})")
    if find_binaries() is None:
        sys.exit("The benchmark starts a Postgres of its own: install it (apt install postgresql).")
    begun = time.monotonic()

    def say(news: str) -> None:
        print(f"{time.monotonic() - begun:4.0f} s  {news}", file=sys.stderr)

    if "pages" in parts and not any(map(shutil.which, CHROMIUM_NAMES)):
        parts.remove("pages")
        say("no Chromium on PATH, so the pages are not measured")

    BUILD.mkdir(exist_ok=True)
    with Cluster() as cluster:
        postgres = Postgres(cluster)
        figures: dict[str, Any] = {"quick": arguments.quick, "machine": machine(postgres)}
        for part in parts:
            figures[part] = PARTS[part](postgres, QUICK if arguments.quick else FULL, say)
            _write(figures)
    say("written to build/bench.json")
    print((BUILD / "bench.md").read_text())


def _write(figures: dict[str, Any]) -> None:
    if systems := figures.get("side_by_side"):
        headline = str(side_by_side.HEADLINE_ROOMS)
        figures["cpu_ms_per_move"] = {name: rooms[headline]["cpu_ms_per_move"] for name, rooms in systems.items()}
        (BUILD / "bench.svg").write_text(report.chart(figures["cpu_ms_per_move"]))
    figures["targets"] = [asdict(target) | {"met": target.met} for target in targets(figures)]
    (BUILD / "bench.json").write_text(json.dumps(figures, indent=2) + "\n")
    (BUILD / "bench.md").write_text("\n\n".join(report.tables(figures)) + "\n")


if __name__ == "__main__":
    main()
