"""Fixtures for tests that need a server or Postgres. With NO_SKIPS=1, a skipped test fails the run."""

import gc
import os

import pytest

from tests.support import postgres
from tests.support.server import ServerProcess

pytest.register_assert_rewrite("tests.support.audit", "tests.support.client", "tests.support.playing")

# The headless shell comes first, since it opens a page in half the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
LAN_HOST = "tortuga.test"
"""A name for the tests' own servers, under which a page is not a secure context."""


def pytest_configure():
    gc.set_threshold(50_000, 10, 10)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests also wait: for a bot's pause, a frame or a database."""
    return (yield) + 1


def pytest_collection_finish():
    """The code, the content and the tests themselves last to the end, so no collection need walk them."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped, and NO_SKIPS is set: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get("TEST_DATABASE_URL"):
        yield "postgresql://" + url.partition("://")[2]
    elif postgres.find_binaries():
        with postgres.Cluster() as cluster:
            yield cluster.url
    else:
        pytest.skip(postgres.HOW_TO_GET_IT)


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    with postgres.scratch_database(postgres_server) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tortuga.sqlite3'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, on SQLite."""
    with ServerProcess(tmp_path / "data") as process:
        yield process
