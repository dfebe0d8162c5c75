import gc
import os

import pytest

from tests.programs import Postgres, Redis

pytest_plugins = ["tests.desk", "tests.contacts"]


SLOW = ("tests/operations/", "tests/browser/", "tests/access/", "tests/api/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """In parallel, the slow files go first, so that no worker is left with one at the end."""
    if hasattr(config, "workerinput"):
        with_models = {item.path for item in items if item.get_closest_marker("model")}
        items.sort(key=lambda item: (not item.nodeid.startswith(SLOW), item.path not in with_models))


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
