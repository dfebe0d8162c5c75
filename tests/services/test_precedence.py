from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection, transaction

from verification.services import precedence
from verification.services.precedence import giving_way, going_first

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def background(monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_LEAD_SECONDS", 600)
    with ThreadPoolExecutor(1) as pool:
        yield pool
        pool.submit(lambda: connection.close())


def query():
    with giving_way(), connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        return cursor.fetchone()


def test_a_query_waits_until_the_last_request_is_answered(background):
    with going_first():
        with going_first():
            asked = background.submit(query)
            assert not wait([asked], timeout=0.2).done
        assert not wait([asked], timeout=0.2).done
    assert asked.result(timeout=60) == (1,)


def test_a_transaction_that_has_begun_goes_on_since_the_request_may_need_its_lock(background):
    with going_first():
        assert background.submit(transaction.atomic(query)).result(timeout=60) == (1,)


def test_a_request_that_hangs_does_not_stop_the_work(background, monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_LEAD_SECONDS", 0.05)
    with going_first():
        assert background.submit(query).result(timeout=60) == (1,)
