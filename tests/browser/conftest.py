import os
import shutil

import pytest

from tests.conftest import CHROMIUM_NAMES, LAN_HOST, QUIET_CHROMIUM
from tests.support.server import ServerProcess

pytest.register_assert_rewrite("tests.browser.visitor")

FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[FAILED] = report.failed
    return report


@pytest.fixture(scope="package")
def lasting_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("pages")) as process:
        yield process


@pytest.fixture
def server(lasting_server):
    """One for all the tests, on SQLite: the players of each see nothing of the others. A test may kill it."""
    if lasting_server.process.poll() is not None:
        lasting_server.start()
    return lasting_server


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests' `asyncio.run` refuses."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.skip("no Chromium on PATH: install it (apt install chromium)")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path,
            args=[*QUIET_CHROMIUM, "--no-proxy-server", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"],
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def tabs(browser):
    from tests.browser.tabs import Tabs

    return Tabs(browser)


@pytest.fixture
def visit(request, browser, server, tabs):
    """`visit("Anne", phone=True)` is a new Visitor. The test fails if any of them logged an error.

    `at` names another server. Pages are left unpainted: a screenshot needs `painted=True`, or PAINTED=1.
    """
    from tests.browser.visitor import Visitor

    visitors = []

    def new_visitor(name, *, at=server, phone=False, locale="en-GB", tips=False, painted=False, **context):
        painted = painted or bool(os.environ.get("PAINTED"))
        tab = tabs.lend(phone=phone, locale=locale, tips=tips, painted=painted, **context)
        visitors.append(Visitor(browser, at, name, phone=phone, tab=tab))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.stop_listening()
    tabs.take_back(trusted=not request.node.stash[FAILED])
    assert errors == []
