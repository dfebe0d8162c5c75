import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

from tests.operations.desks import LIGHT
from tests.operations.people import Person
from tests.programs import Desk
from tests.texts import REPORT
from verification.services.slow_requests import MOST_WAITING

TOO_MANY = 3


def test_requests_that_wait_on_a_slow_site_leave_the_desk_answering(sites):
    release = threading.Event()
    sites.routes["http://slow.example/"] = lambda request: release.wait(60) and REPORT
    with Desk(FACTCHECK_PROXY=sites.url, **LIGHT) as desk, ThreadPoolExecutor(MOST_WAITING + TOO_MANY) as pool:
        ada = Person.first_at(desk)
        reads = [
            pool.submit(ada.attempt, "POST", "/read", url="http://slow.example/")
            for _ in range(MOST_WAITING + TOO_MANY)
        ]
        answers = (read.result() for read in as_completed(reads))
        try:
            refused = [next(answers) for _ in range(TOO_MANY)]
            assert [(each.status_code, each.headers["Retry-After"]) for each in refused] == [(429, "5")] * TOO_MANY
            assert [ada.get(path).status_code for path in ("/healthz", "/")] == [200, 200]
            assert sum(read.done() for read in reads) == TOO_MANY
        finally:
            release.set()
        assert [each.status_code for each in answers] == [200] * MOST_WAITING
