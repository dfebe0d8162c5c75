import pytest
from django.core.exceptions import PermissionDenied

from tests.desk import DRAFT, checked_story, finish_work
from verification.errors import BadInput, Conflict
from verification.selectors.threads import missing_corrections, missing_cuts, missing_fixes
from verification.services import claim_decisions, claims, intake, threads
from verification.services.drafts import draft_from_text

FIX = "The new roof cost $4 million."


@pytest.fixture
def roof(story):
    return story.claims.all()[1]


def revise(user, story, text):
    intake.add_version(user, story, draft_from_text(text))
    finish_work()
    story.refresh_from_db()


def test_an_answer_settles_the_open_queries(checker, writer, roof):
    query = threads.ask(checker, roof, "Where is this from?")
    assert query.is_open

    threads.answer(writer, roof, "The treasurer told me.")

    assert [message.is_open for message in roof.messages.all()] == [False, False]


def test_a_writer_neither_asks_nor_proposes(writer, roof):
    for send in (threads.ask, threads.propose_fix):
        with pytest.raises(PermissionDenied):
            send(writer, roof, FIX)


def test_an_empty_unchanged_or_repeated_message_is_refused(checker, roof):
    threads.propose_fix(checker, roof, FIX)

    with pytest.raises(BadInput, match="Type the question"):
        threads.ask(checker, roof, " \n")
    with pytest.raises(BadInput, match="present wording"):
        threads.propose_fix(checker, roof, roof.text)
    with pytest.raises(Conflict, match="already been proposed"):
        threads.propose_fix(checker, roof, FIX)


def test_a_fix_is_not_settled_twice_unawares(checker, writer, roof):
    fix = threads.propose_fix(checker, roof, FIX)
    seen = roof.edition
    threads.settle_fix(writer, fix, "accepted", seen=seen)

    with pytest.raises(Conflict):
        threads.settle_fix(checker, fix, "declined", seen=seen)

    assert roof.messages.get().outcome == "accepted"


def test_only_the_latest_accepted_fix_is_looked_for(checker, writer, story, roof):
    wordings = ("The roof cost $5 million.", FIX, "The roof was free.", "The roof cost little.")
    first, second, declined, _ = (threads.propose_fix(checker, roof, wording) for wording in wordings)
    for fix, outcome in ((first, "accepted"), (second, "accepted"), (declined, "declined")):
        threads.settle_fix(writer, fix, outcome)

    assert missing_fixes(story) == [second]


@pytest.mark.parametrize(
    ("old", "fix", "new", "is_missing"),
    [
        ("The roof cost $7 million.", "The roof cost $4 million.", "The roof cost $4 million.", False),
        ("The roof cost $7 million.", "The roof cost $4 million.", "In all, the roof cost $4\xa0million!", False),
        ("The roof cost $7 million.", "The roof cost $4 million.", "The roof cost $5 million.", True),
        ("The hall has 70 seats.", "The hall has 40", "The hall has 40,000 seats.", True),
        ("Ada's hall has 70 seats.", "Ada's hall has 40 seats.", "Ada’s hall has 40 seats.", False),
        ("The hall opened in May 1931.", "The hall opened in May", "The hall opened in May 1931.", True),
        ("The hall opened in May 1931.", "The hall opened in May", "The hall opened in May.", False),
        ("Ada Deroche built it in 1931.", "Ada DeRoche built it in 1931.", "Ada Deroche built it in 1931.", True),
        (
            "Ada Lund runs the hall. She was born in 1971.",
            "Ada Lund was born in 1970.",
            "Ada Lund runs the hall. She was born in 1970.",
            False,
        ),
    ],
)
def test_an_accepted_fix_is_missing_until_the_draft_has_it(checker, web, old, fix, new, is_missing):
    story = checked_story(checker, old)
    message = threads.settle_fix(checker, threads.propose_fix(checker, story.claims.last(), fix), "accepted")
    assert missing_fixes(story) == [message]

    revise(checker, story, new)

    assert missing_fixes(story) == ([message] if is_missing else [])


def test_a_wording_that_a_reviewer_gave_a_claim_is_no_part_of_the_draft(checker, story, roof):
    fix = threads.settle_fix(checker, threads.propose_fix(checker, roof, FIX), "accepted")

    claims.split(checker, story.claims.first(), [FIX, "The library lent books."])

    assert missing_fixes(story) == [fix]


def test_a_correction_is_missing_until_the_draft_has_it(checker, story, roof):
    claim_decisions.resolve(checker, roof, "corrected", wording=FIX)
    assert missing_corrections(story) == [roof]

    revise(checker, story, DRAFT.replace("$7", "$4"))

    assert missing_corrections(story) == []


def test_a_cut_is_missing_until_the_words_have_gone(checker, story, roof):
    claim_decisions.resolve(checker, roof, "discarded")
    claims.dismiss(checker, roof)
    assert missing_cuts(story) == [roof]

    revise(checker, story, DRAFT.replace(DRAFT.split("\n\n")[1], ""))

    assert missing_cuts(story) == []


def test_a_claim_that_was_reworded_can_be_corrected_to_that_wording_and_not_to_the_drafts(checker, roof):
    drafted = roof.text
    claims.edit(checker, roof, FIX)

    with pytest.raises(BadInput, match="present wording"):
        claim_decisions.resolve(checker, roof, "corrected", wording=drafted)
    assert claim_decisions.resolve(checker, roof, "corrected", wording=FIX).wording == FIX


def test_a_checkers_own_follow_up_settles_the_query_only_if_it_says_so(checker, roof):
    threads.ask(checker, roof, "Where is this from?")

    threads.answer(checker, roof, "And is it before tax?")
    assert roof.messages.first().is_open

    threads.answer(checker, roof, "I rang the writer: it is from the accounts.", closes=True)
    assert not roof.messages.first().is_open


def test_an_answer_settles_no_query_that_its_sender_has_not_seen(checker, writer, roof):
    threads.ask(checker, roof, "Where is this from?")
    seen = roof.edition
    threads.ask(checker, roof, "And is it before tax?")

    with pytest.raises(Conflict):
        threads.answer(writer, roof, "From the accounts.", seen=seen)
