from verification.services import threads


def test_claims_are_listed_by_the_review_pages_filters(api, checker, writer, story):
    first, roof, survey = story.claims.all()
    threads.ask(checker, first, "Says who?")
    threads.answer(writer, first, "The librarian.")

    def listed(show):
        return [claim["id"] for claim in api("GET", f"/stories/{story.pk}/claims?show={show}")["items"]]

    assert [*map(listed, ("answered", "problems", "not-found", "mine"))] == [[first.pk], [roof.pk], [survey.pk], []]
