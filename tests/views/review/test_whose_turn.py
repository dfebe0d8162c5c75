from tests.desk import REPORT_URL
from tests.views.review.panes import post, texts
from verification.engine.document import Span
from verification.engine.finding import MISSING_PART, Deviation, DeviationType, Finding, Severity, Stance
from verification.models import Assignment
from verification.models.stored import to_json
from verification.services import claim_decisions, threads
from verification.services.verdicts import refresh_verdicts


def test_each_claim_offers_one_next_action(see, checker, writer, story):
    first, roof, survey = story.claims.all()

    def offered(claim):
        return texts(see(claim), ".actions :is(.primary:not(.sheet *))")

    assert [offered(claim) for claim in (first, roof, survey)] == [
        ["Right as written v"],
        ["Decide r"],
        ["Ask the writer q"],
    ]
    threads.ask(checker, survey, "Which survey?")
    assert offered(survey) == ["Next to check n"]
    threads.answer(writer, survey, "The library's own.")
    assert offered(survey) == ["Decide r"]
    for claim in (survey, roof):
        claim_decisions.resolve(checker, claim, "discarded")
    assert see(roof, "?show=problems").select_one(".actions > .primary")["href"].startswith(first.get_absolute_url())
    claim_decisions.resolve(checker, first, "confirmed")
    assert offered(roof) == ["Go to sign-off"]


def test_a_claim_is_answered_from_the_writers_reply_until_the_checker_acts(see, checker, writer, story):
    roof = story.claims.all()[1]
    steps = [
        (lambda: threads.ask(checker, roof, "Says who?"), False),
        (lambda: threads.answer(checker, roof, "By noon, please."), False),
        (lambda: threads.answer(writer, roof, "The clerk."), True),
        (lambda: threads.propose_fix(checker, roof, "The new roof cost $4 million."), False),
        (lambda: threads.settle_fix(writer, roof.messages.last(), "accepted"), True),
        (lambda: claim_decisions.resolve(checker, roof, "corrected", wording="The new roof cost $4 million."), False),
        (lambda: threads.settle_fix(writer, roof.messages.last(), "declined"), True),
        (lambda: claim_decisions.resolve(checker, roof, "kept", reason="The clerk is right."), False),
        (lambda: threads.answer(writer, roof, "The clerk has rung back."), True),
    ]
    for number, (step, is_answered) in enumerate(steps):
        step()
        assert texts(see(story, "?show=answered"), ".entries .copy") == [roof.text] * is_answered, number


def test_a_form_with_a_mangled_edition_decides_nothing(see, client, story):
    response, page = post(client, "resolve", story.claims.first(), kind="kept", reason="It is close.", seen="x")

    assert (response.status_code, texts(page, "details[open] [name=reason]")) == (422, ["It is close."])
    assert not page.select(".decided")


def test_the_claims_assigned_to_someone_are_listed_for_them_alone(see, client, checker, editor, story):
    first, roof, survey = story.claims.all()
    assert not see(story).select("#show-mine")
    Assignment.objects.bulk_create(
        Assignment(claim=claim, to=to) for claim, to in ((first, editor), (roof, checker), (survey, checker))
    )

    assert texts(see(story), "#show-mine") == ["Mine 2"]
    assert texts(see(story, "?show=mine"), ".entries .copy") == [roof.text, survey.text]
    client.force_login(editor)
    assert texts(see(story, "?show=mine"), ".entries .copy") == [first.text]


def test_a_part_that_is_only_lacking_is_not_found_and_a_dropped_limit_is_a_problem(see, checker, story):
    claim, report = story.claims.first(), story.sources.get(url=REPORT_URL)

    def listed():
        return [
            claim.text in texts(see(story, f"?show={show}"), ".entries .copy") for show in ("problems", "not-found")
        ]

    for rule, expected in (("limit", [True, False]), (MISSING_PART, [False, True])):
        deviation = Deviation(DeviationType.UNSUPPORTED_CONCLUSION, Severity.MEDIUM, "It has less.", rule=rule)
        claim.matches.update(finding_json=to_json(Finding(Stance.NUANCE, None, (deviation,), found=(Span(0, 22),))))
        refresh_verdicts(story)
        assert listed() == expected
    claim_decisions.override_stance(checker, claim, report, "nuance", "It counts renewals.")
    assert listed() == [True, False]
