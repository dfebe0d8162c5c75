import gc
import os

import pytest

from tests.programs import Postgres, Redis

pytest_plugins = ["tests.desk", "tests.contacts"]


SLOW = ("tests/operations/", "tests/browser/", "tests/access/", "tests/api/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """In parallel, slow files go first, so that no worker is left with one at the end.

    Those that commit to the test database stay where pytest-django puts them, after the others that use it.
    """
    if hasattr(config, "workerinput"):
        slow = {item.path for item in items if item.nodeid.startswith(SLOW) or item.get_closest_marker("model")}
        slow -= {item.path for item in items if _commits(item)}
        # Of the slow ones, those that need the models come last, since CI may still be downloading them.
        items.sort(key=lambda item: (item.path not in slow, item.path in slow and not item.nodeid.startswith(SLOW)))


def _commits(item):
    is_marked = any(mark.kwargs.get("transaction") for mark in item.iter_markers("django_db"))
    return is_marked or not {"live_server", "transactional_db"}.isdisjoint(item.fixturenames)


def pytest_collection_finish():
    """All that is imported stays, so the collector need not look through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing. {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    with Redis() as server:
        yield server
