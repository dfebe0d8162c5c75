import random
from contextlib import suppress
from functools import partial

import pytest

from tests import stand_ins
from tests.desk import DRAFT, REPORT_URL, checked_story, finish_work
from verification.engine.claims import claim_at
from verification.engine.document import Span
from verification.errors import BadInput, Conflict
from verification.models import Claim, Message, Resolution
from verification.selectors.threads import missing_fixes, misworded
from verification.services import claim_decisions, claims, threads
from verification.services.drafts import draft_from_text
from verification.services.intake import add_version
from verification.services.work import revising

LENDING, ROOF, SURVEY, RHETORIC = DRAFT.strip().split("\n\n")


def confirm_all(story):
    for claim in story.claims.all():
        Resolution.objects.create(claim=claim, kind="confirmed", by=story.owner)


def revise(story, *paragraphs):
    add_version(story.owner, story, draft_from_text("\n\n".join(paragraphs)))
    finish_work()
    story.refresh_from_db()
    return [(claim.change, hasattr(claim, "resolution")) for claim in story.claims.current()]


def test_moved_claims_keep_their_decisions_and_are_not_judged_again(story, monkeypatch):
    confirm_all(story)
    ids = [claim.pk for claim in story.claims.all()]
    monkeypatch.setattr(stand_ins.WordEntailer, "infer", lambda *_: pytest.fail("A claim was judged again."))
    assert revise(story, SURVEY, ROOF, LENDING) == [("same", True)] * 3
    assert [claim.pk for claim in story.claims.all()] == ids[::-1]
    assert story.claims.first().span.of(story.draft.document.text).startswith("A survey found")


def test_a_changed_figure_reopens_the_claim_and_keeps_its_thread(story):
    confirm_all(story)
    roof = story.claims.all()[1]
    Message.objects.create(claim=roof, kind="query", text="Seven?", author=story.owner)
    assert revise(story, LENDING, ROOF.replace("$7", "$4"), SURVEY) == [
        ("same", True),
        ("changed", False),
        ("same", True),
    ]
    roof.refresh_from_db()
    assert (roof.verdict, roof.previous_text) == ("likely_true", "The new roof cost $7 million.")
    assert roof.messages.count() == 1


def test_a_cut_claim_stays_in_the_history(story):
    assert revise(story, LENDING, ROOF, "The building opened in 1931.") == [("same", False)] * 2 + [("new", False)]
    cut = story.claims.get(state=Claim.State.CUT)
    assert (cut.version.number, cut.events.get().description) == (1, "found the claim cut from version 2")


def test_only_the_newest_of_two_quick_versions_counts(story):
    add_version(story.owner, story, draft_from_text(LENDING))
    assert revise(story, LENDING, ROOF) == [("same", False)] * 2
    assert story.draft.number == 3


def test_a_reviewers_claim_moves_with_its_words(story):
    document = story.draft.document
    statement = claim_at(document, Span(document.text.index("Is there"), len(document.text)))
    claim = Claim(story=story, version=story.draft)
    claim.take_wording(statement)
    claim.take_place(statement)
    claim.save()
    revise(story, RHETORIC, LENDING)
    claim.refresh_from_db()
    assert (claim.state, claim.span.of(story.draft.document.text)) == ("current", RHETORIC)
    revise(story, LENDING)
    claim.refresh_from_db()
    assert claim.state == "cut"


JOINED = "The library lent 52,000 books in 2024 the roof cost $4 million."
APART = "The library lent 52,000 books in 2024. The roof cost $4 million."


def test_a_sentence_broken_in_two_passes_its_decision_to_both(web, checker):
    story = checked_story(checker, JOINED)
    confirm_all(story)
    assert revise(story, APART) == [("same", True)] * 2
    assert " ".join(claim.text for claim in story.claims.current()) == APART


@pytest.mark.parametrize(("second", "kept"), [("confirmed", True), ("kept", False)])
def test_joined_sentences_keep_a_decision_only_if_they_shared_it(web, checker, second, kept):
    story = checked_story(checker, APART)
    for claim, kind in zip(story.claims.all(), ["confirmed", second], strict=True):
        Resolution.objects.create(claim=claim, kind=kind, by=checker)
    assert revise(story, JOINED) == [("same", kept)]


def make(checker, story, words):
    start = story.draft.document.text.index(words)
    return claims.make(checker, story, Span(start, start + len(words)))


def standing(story):
    """Each current claim's wording, whether it is resolved, and how many messages it has."""
    return [(claim.text, hasattr(claim, "resolution"), claim.messages.count()) for claim in story.claims.current()]


@pytest.mark.parametrize(
    ("words", "fix", "sentence", "checked"),
    [
        ("finer than a library", "older than a library", RHETORIC.replace("finer", "older"), "older than a library"),
        ("finer than a library", "x y", RHETORIC.replace("anything", "nothing"), "finer than a library"),
        (RHETORIC, "Is there anything finer than a book?", None, None),
        (RHETORIC, "Readers gave the branch 5 stars.", None, None),
        (RHETORIC, "I think readers adore the place.", None, None),
    ],
)
def test_a_reviewers_claim_reopens_with_its_thread_when_it_is_fixed(story, checker, words, fix, sentence, checked):
    claim = make(checker, story, words)
    threads.settle_fix(checker, threads.propose_fix(checker, claim, fix), "accepted")
    claim_decisions.resolve(checker, claim, "kept", reason="It will do.")

    revise(story, LENDING, sentence or fix)

    assert standing(story)[1:] == [(checked or fix, False, 1)]
    assert story.claims.current().last() == claim


def test_a_claim_that_a_fix_rewrites_from_end_to_end_keeps_its_thread(story, checker):
    threads.propose_fix(checker, story.claims.all()[1], "Slates and labour came to $4 million.")

    revise(story, LENDING, "Slates and labour came to $4 million.")

    assert standing(story)[1:] == [("Slates and labour came to $4 million.", False, 1)]


WHOLE = "The library lent 52,000 books under a roof costing $7 million."
PARTS = ["The library lent 52,000 books.", "The roof cost $7 million."]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (f"It is spring. {WHOLE}", [(PARTS[0], True, 0), (PARTS[1], True, 1)]),
        (WHOLE.replace("$7", "$4"), [(PARTS[0], False, 0), ("The roof cost $4 million.", False, 1)]),
        (WHOLE.replace("costing", "insured for"), [(WHOLE.replace("costing", "insured for"), False, 1)]),
    ],
)
def test_the_parts_of_a_split_claim_take_the_writers_edit(web, checker, new, expected):
    story = checked_story(checker, WHOLE)
    parts = claims.split(checker, story.claims.get(), PARTS)
    threads.settle_fix(checker, threads.propose_fix(checker, parts[1], "The roof cost $4 million."), "accepted")
    confirm_all(story)

    revise(story, new)

    assert [row for row in standing(story) if "spring" not in row[0]] == expected
    assert story.claims.current().last() == parts[1]
    assert (misworded(story), bool(missing_fixes(story))) == ([], "$4" not in new)


@pytest.mark.parametrize(("new", "is_kept"), [("too timid", True), ("far too timid", False)])
def test_a_claim_never_turns_into_skipped_opinion(web, checker, new, is_kept):
    story = checked_story(checker, f"I think the design is [too timid]({REPORT_URL}).")
    confirm_all(story)
    claim = story.claims.get()

    for opening in (LENDING, ROOF):
        revise(story, opening, f"I think the design is {new}.")

        assert standing(story)[1:] == [(f"I think the design is {new}.", is_kept, 0)]
        assert (story.claims.current().last(), story.draft.skipped) == (claim, [])


def test_nor_does_one_that_is_rewritten_in_its_place(story):
    roof = story.claims.all()[1]

    revise(story, LENDING, "I think that the roof is surely far too ugly.", SURVEY)

    assert story.claims.current().get(text__contains="ugly") == roof


def test_what_a_reviewer_does_while_the_claims_are_matched_is_carried_over(story, checker, monkeypatch):
    plan_for = revising.plan_for

    def interrupted(*arguments):
        monkeypatch.setattr(revising, "plan_for", plan_for)
        claims.dismiss(checker, story.claims.first())
        return plan_for(*arguments)

    monkeypatch.setattr(revising, "plan_for", interrupted)
    revise(story, ROOF, LENDING)

    assert list(story.draft.claims.values_list("state", flat=True)) == ["current", "dismissed"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_people_do_each_sentence_stays_checked_and_each_query_stays_on_a_claim(web, checker, seed):
    chance = random.Random(seed)
    figures = {town: chance.randrange(10, 99) for town in ("Leeds", "York", "Hull", "Bath")}

    def draft():
        return " ".join(f"{town} has {figure} parks beside 7 ponds." for town, figure in figures.items())

    def edit_the_draft():
        town = chance.choice(list(figures))
        figures[town] = figures.pop(town) if chance.random() < 0.3 else figures[town] + 1
        revise(story, draft())

    story = checked_story(checker, draft())
    threads.ask(checker, story.claims.first(), "Who counted them?")
    for _ in range(12):
        current = list(story.claims.current())
        at = chance.randrange(len(current))
        claim, dismissed = current[at], story.claims.filter(state="dismissed").exclude(replaced_by=[]).last()
        actions = [
            partial(claims.split, checker, claim, [claim.text, "There are 7 ponds."]),
            partial(claims.merge, checker, claim, current[at - 1]),
            partial(claims.restore, checker, dismissed or claim),
            partial(claim_decisions.undo, checker, story),
            edit_the_draft,
        ]
        with suppress(BadInput, Conflict):
            chance.choice(actions)()

        wordings = " ".join(story.claims.current().values_list("text", flat=True))
        assert [town for town, figure in figures.items() if f"{town} has {figure} " not in wordings] == []
        assert (Message.objects.get().claim.state, misworded(story)) == ("current", [])
