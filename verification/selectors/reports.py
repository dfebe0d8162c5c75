"""Where a story stands with its editors, and the reports that it has."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from verification.access import visible_stories
from verification.engine.document import BlockKind, Document
from verification.engine.phrasing import shortened
from verification.models import Contact, Publication, Report, SendBack, Source, Story, User
from verification.selectors.fingerprint import fingerprint_of

TITLE_CHARACTERS = 120


class ReportStanding(StrEnum):
    OPEN = "open"
    SENT_BACK = "sent_back"
    SIGNED_OFF = "signed_off"
    VOID = "void"
    PUBLISHED = "published"
    CHANGED_SINCE_PUBLISHING = "changed_since_publishing"
    WITHDRAWN = "withdrawn"

    @property
    def label(self) -> str:
        wordings = {ReportStanding.OPEN: "Not signed off", ReportStanding.VOID: "Sign-off void"}
        return wordings.get(self, self.replace("_", " ").capitalize())


def standing_of(story: Story) -> ReportStanding:
    return standings_of([story])[story.pk]


def standings_of(stories: Iterable[Story]) -> dict[int, ReportStanding]:
    """By story id, in two queries however many there are."""
    ids = [story.pk for story in stories]
    reports: dict[int, list[Report]] = {pk: [] for pk in ids}
    signed = Report.objects.filter(story__in=ids).select_related("publication")
    for report in signed.defer("publication__signed_json"):
        reports[report.story_id].append(report)
    sent_back = dict(SendBack.objects.filter(story__in=ids).values_list("story").annotate(Max("at")))
    return {pk: _standing(reports[pk], sent_back.get(pk)) for pk in ids}


def current_report(story: Story) -> Report | None:
    """The sign-off that holds for the story as it is now."""
    report = story.reports.filter(voided_at=None).last()
    return report if report and report.fingerprint == fingerprint_of(story.pk) else None


def publications_of(story: Story) -> QuerySet[Publication]:
    return Publication.objects.filter(public_id=story.public_id)


def public_versions(story: Story) -> QuerySet[Publication]:
    return publications_of(story).filter(withdrawn_at=None).defer("signed_json")


def confidences_in(stories: Sequence[Story]) -> defaultdict[UUID, list[int | str]]:
    """By each story's public id: the ids of its confidential sources, and the keys of its confidential contacts."""
    found = defaultdict[UUID, list[int | str]](list)
    for rows, name in ((Source.objects, "pk"), (Contact.objects, "key")):
        for public_id, mark in rows.filter(story__in=stories).exclude(alias="").values_list("story__public_id", name):
            found[public_id].append(mark)
    return found


def published_before_an_alias(stories: Sequence[Story]) -> list[Publication]:
    """The public versions that were made with no regard to a source or a contact that is now confidential."""
    confidential = confidences_in(stories)
    public = Publication.objects.filter(public_id__in=confidential, withdrawn_at=None).defer("signed_json")
    return [version for version in public if {*confidential[version.public_id]}.difference(version.protects)]


def publications_for(user: User) -> QuerySet[Publication]:
    """Those of the user's stories, and those whose story has been deleted."""
    return Publication.objects.filter(Q(report=None) | Q(report__story__in=visible_stories(user)))


def headline_of(document: Document) -> str:
    """The title that a story takes from its text."""
    opening = next((block for block in document.blocks[:3] if block.kind is BlockKind.HEADING), document.blocks[0])
    return shortened(document.metadata.title or opening.span.of(document.text), TITLE_CHARACTERS)


def _standing(reports: list[Report], sent_back_at: datetime | None) -> ReportStanding:
    if reports and not reports[-1].voided_at:
        return ReportStanding.PUBLISHED if hasattr(reports[-1], "publication") else ReportStanding.SIGNED_OFF
    if sent_back_at and not (reports and reports[-1].signed_at > sent_back_at):
        return ReportStanding.SENT_BACK
    if published := [report.publication for report in reports if hasattr(report, "publication")]:
        return ReportStanding.WITHDRAWN if published[-1].withdrawn_at else ReportStanding.CHANGED_SINCE_PUBLISHING
    return ReportStanding.VOID if reports else ReportStanding.OPEN
