import pytest
from django.db import IntegrityError

from tests.desk import DRAFT
from verification.models import Story
from verification.services import intake
from verification.services.drafts import draft_from_text

STARTS = [
    lambda user: intake.start_story(user, draft_from_text(DRAFT)),
    lambda user: intake.start_statement(user, "The library opened in 1931."),
    intake.start_sample,
]


@pytest.fixture
def stored_files(settings):
    return lambda: [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


@pytest.mark.parametrize("start", STARTS)
def test_a_story_that_cannot_be_made_leaves_no_file(checker, stored_files, monkeypatch, start):
    def fill_the_disk(story):
        assert stored_files()
        raise OSError

    monkeypatch.setattr(intake, "find_claims_soon", fill_the_disk)
    with pytest.raises(OSError):  # noqa: PT011
        start(checker)
    assert (Story.objects.count(), stored_files()) == (0, [])


def test_nor_does_one_whose_commit_fails(transactional_db, checker, stored_files, monkeypatch):
    # Foreign keys are checked at the commit.
    monkeypatch.setattr(intake, "find_claims_soon", lambda story: Story.objects.update(assignee=999))
    with pytest.raises(IntegrityError):
        STARTS[0](checker)
    assert (Story.objects.count(), stored_files()) == (0, [])
