from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from tests.desk import checked_story, finish_work
from tests.reports import signed_off
from verification import migrations
from verification.models import Job, Resolution, Workspace
from verification.services import claim_decisions, library, publications, source_details, sources, stories
from verification.services.shared_tools import toolkit

SURVEY = "A survey found that 61 percent of readers come by bus."


@pytest.fixture
def workspace(web, db):
    return Workspace.objects.create(name="surveys")


def standing(story):
    claim = story.claims.get()
    return claim.verdict, Resolution.objects.filter(claim=claim).exists()


@pytest.mark.parametrize("cited", [False, True])
@pytest.mark.parametrize("change", ["replaced", "removed", "taken away"])
def test_a_document_that_goes_stops_confirming_at_once(workspace, checker, editor, change, cited):
    document = library.add_document(workspace, "survey.txt", f"Buses\n\n{SURVEY}".encode()).document
    story = checked_story(checker, SURVEY, workspaces=[workspace])
    story.members.add(editor)
    if cited:
        sources.attach_source(checker, story.claims.get(), story.sources.get())
    source_details.set_type(checker, story.sources.get(), "official")
    finish_work()
    claim_decisions.resolve(checker, story.claims.get(), "confirmed")
    report = signed_off(story, checker, editor)
    assert standing(story) == ("likely_true", True)

    if change == "replaced":
        library.replace_document(document, "survey.txt", f"Buses\n\n{SURVEY.replace('61', '16')}".encode())
    elif change == "removed":
        library.remove_document(document)
    else:
        stories.set_workspaces(checker, story, [])

    report.refresh_from_db()
    assert (standing(story), bool(report.voided_at)) == (("unverified", False), True)
    finish_work()
    assert standing(story) in (("unverified", False), ("contradicted", False))


def test_a_new_document_reaches_the_stories_in_progress_and_voids_no_sign_off(workspace, checker, editor):
    signed, in_progress = (checked_story(checker, SURVEY, workspaces=[workspace]) for _ in range(2))
    signed.members.add(editor)
    report = signed_off(signed, checker, editor)

    library.add_document(workspace, "survey.txt", f"Buses\n\n{SURVEY}".encode())
    library.embed_passages(toolkit().models.embedder)
    finish_work()

    report.refresh_from_db()
    assert (in_progress.sources.count(), signed.sources.count(), report.voided_at) == (1, 0, None)


def test_a_document_that_went_before_the_upgrade_stops_confirming_once_the_story_is_not_signed(
    workspace, checker, editor
):
    kept, gone = (
        library.add_document(workspace, "survey.txt", f"Buses\n\n{text}".encode()).document
        for text in ("The library opens 6 days a week.", SURVEY)
    )
    signed, in_progress = (checked_story(checker, SURVEY, workspaces=[workspace]) for _ in range(2))
    checked_story(checker, "The library opens 6 days a week.", workspaces=[workspace]).sources.get(
        library_document=kept
    )
    sources.attach_source(checker, in_progress.claims.get(), in_progress.sources.get(library_document=gone))
    finish_work()
    claim_decisions.resolve(checker, in_progress.claims.get(), "confirmed")
    signed.members.add(editor)
    report = signed_off(signed, checker, editor)
    gone.delete()

    [migration] = Path(migrations.__file__).parent.glob("*_stale_library_copies.py")
    import_module(f"{migrations.__name__}.{migration.stem}").check_again(apps, None)

    assert list(Job.objects.filter(kind=Job.Kind.GROUP_SOURCES).values_list("story", flat=True)) == [in_progress.pk]
    finish_work()
    report.refresh_from_db()
    assert (standing(in_progress), report.voided_at) == (("unverified", False), None)

    publications.send_back(editor, signed, "Look again.")
    finish_work()
    assert (standing(signed)[0], signed.sources.filter(library_document=None).count()) == ("unverified", 0)
