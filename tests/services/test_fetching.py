from tests.desk import finish_work
from verification.search import NotYet
from verification.services.web_searches import search_claim
from verification.services.work import fetching


class Paced:
    def __init__(self, waits):
        self.waits = waits

    def search(self, query, most):
        if self.waits:
            self.waits -= 1
            raise NotYet("Its turn has not come.", 1)
        return []


def test_a_search_that_waits_its_turn_uses_up_no_try(story, checker, monkeypatch):
    provider, claim = Paced(waits=2 * fetching.MOST_TRIES), story.claims.last()
    monkeypatch.setenv("FACTCHECK_SEARXNG_URL", "http://search.example")
    monkeypatch.setattr(fetching, "providers", lambda: {claim.searches.get().provider: provider})
    search_claim(checker, claim, ["library bus survey"])
    finish_work()
    assert claim.searches.values_list("results", "problem").get() == ([], "")
