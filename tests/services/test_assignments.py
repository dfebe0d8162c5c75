import pytest
from django.core.exceptions import PermissionDenied

from tests.desk import DRAFT, finish_work, make_user
from verification.errors import BadInput, Conflict
from verification.models import Role
from verification.selectors.assignments import assigned_claim_ids, shares_of
from verification.services import assignments, claims, intake, stories
from verification.services.drafts import draft_from_text


def who_has(story):
    story.refresh_from_db()
    return [(share.to and share.to.username, share.start, share.end) for share in shares_of(story)]


def test_a_range_is_taken_out_of_the_storys_assignment_and_can_be_given_back(story, checker, editor):
    first, second, third = story.claims.all()
    assignments.assign_claims(editor, story, third, second, editor)
    assert who_has(story) == [(None, 1, 1), ("editor", 2, 3)]
    assignments.assign_story(editor, story, checker)
    assignments.assign_claims(editor, story, third, third, None)
    assert who_has(story) == [("checker", 1, 1), ("editor", 2, 2), ("checker", 3, 3)]
    assert assigned_claim_ids(story, checker) == {first.pk, third.pk}
    assert [event.description for event in story.events.all()[:3]] == [
        "took back the assignment of claim 3",
        "assigned the story to Checker Example",
        "assigned claims 2 to 3 to Editor Example",
    ]


def test_claims_that_come_later_go_with_their_neighbours(story, checker, editor):
    first, second, third = story.claims.all()
    assignments.assign_claims(checker, story, first, first, checker)
    assignments.assign_claims(checker, story, second, third, editor)
    claims.split(checker, second, ["The library has a new roof.", "The roof cost $7 million."])
    assert who_has(story) == [("checker", 1, 1), ("editor", 2, 4)]
    heading, rest = DRAFT.split("\n\n", 1)
    longer = f"{heading}\n\nThe town has 9,000 residents.\n\n{rest}\n\nThe annex opened in 1977."
    intake.add_version(checker, story, draft_from_text(longer))
    finish_work()
    assert who_has(story) == [("checker", 1, 2), ("editor", 3, 6)]


def test_the_range_of_someone_who_has_left_falls_to_the_storys_assignee(story, checker, editor, writer):
    first = story.claims.first()
    assignments.assign_story(checker, story, checker)
    assignments.assign_claims(checker, story, first, first, editor)
    stories.set_members(checker, story, [writer])
    assert who_has(story) == [("checker", 1, 3)]


def test_what_cannot_be_assigned(story, checker, writer):
    for unfit in (writer, make_user("stranger", Role.CHECKER)):
        with pytest.raises(BadInput, match="who is a member"):
            assignments.assign_story(checker, story, unfit)
    with pytest.raises(PermissionDenied):
        assignments.assign_story(writer, story, checker)
    first, second, _ = story.claims.all()
    claims.dismiss(checker, first)
    with pytest.raises(Conflict, match="no longer in the story"):
        assignments.assign_claims(checker, story, first, second, checker)
    assert who_has(story) == [(None, 1, 2)]
