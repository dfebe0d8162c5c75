"""An editor's part: rating, signing off, sending back, publishing and correcting."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from django.conf import settings
from django.utils import timezone

from verification.access import require_role
from verification.engine.document import Metadata
from verification.engine.phrasing import counted
from verification.errors import BadInput, Conflict
from verification.exports import record as frozen
from verification.exports.disclosure import Disclosure, Text
from verification.exports.public import CORRECTION_NOTE, public_record
from verification.exports.signing import record_in, sign_record
from verification.history.reports import ReportDeeds
from verification.models import Publication, Report, Role, SendBack, Story, User
from verification.selectors.confidences import contact_details_in, names_to_mark, replies_by_call
from verification.selectors.fingerprint import fingerprint_of
from verification.selectors.records import local
from verification.selectors.reports import confidences_in, current_report, headline_of, public_versions, publications_of
from verification.selectors.sign_off import decided_any, obstacles, publishing_obstacle
from verification.services import typed_text
from verification.services.changes import changing, record, void_sign_offs
from verification.services.jobs import notify
from verification.services.keys import signing_key
from verification.services.notices import tell_sent_back
from verification.services.signed_files import frozen_report

CONCLUSION_CHARACTERS = 20_000


@dataclass(frozen=True)
class Preview:
    """`texts` are those to let through or to look at. `is_guarded`: the story has a confidential source."""

    record: frozen.Record
    texts: list[Text]
    is_guarded: bool


def rate(user: User, story: Story, rating: str, conclusion: str) -> None:
    require_role(user, Role.EDITOR)
    if not story.is_statement:
        raise Conflict("Only a public statement is rated. A draft is corrected.")
    if rating not in settings.FACTCHECK_RATINGS:
        raise BadInput(f"A rating is one of: {', '.join(settings.FACTCHECK_RATINGS)}.", field="rating")
    conclusion = typed_text.note(
        conclusion, "conclusion", missing="Write the conclusion.", longest=CONCLUSION_CHARACTERS
    )
    with changing(story.pk):
        Story.objects.filter(pk=story.pk).update(rating=rating, conclusion=conclusion)
        record(user, ReportDeeds.RATED(rating=rating), story=story)
    story.refresh_from_db()


def sign_off(user: User, story: Story, *, seen: str) -> Report:
    """`seen` is the story's fingerprint when the editor looked at it.

    The ZIP is packed before the lock is taken, so that the desk's writers need not wait for it. The same
    fingerprint before and after shows that it holds what the editor saw.
    """
    require_role(user, Role.EDITOR)
    story = Story.objects.get(pk=story.pk)
    _check_can_sign(user, story, seen)
    with frozen_report(user, story, seen) as report, changing(story.pk) as story:
        _check_can_sign(user, story, seen)
        story.reports.filter(voided_at=None).update(voided_at=timezone.now())
        report.number = story.reports.count() + 1
        report.save()
        deed = ReportDeeds.SIGNED_OWN_WORK if decided_any(user, story) else ReportDeeds.SIGNED
        record(user, deed(version=story.draft.number), story=story)
        notify("story.signed_off", story)
    return report


def require_as_seen(story: Story, fingerprint: str) -> None:
    if fingerprint != fingerprint_of(story.pk):
        raise Conflict("The story changed after you opened it, so nothing was done. Look at it again.")


def send_back(user: User, story: Story, comment: str) -> SendBack:
    """Also withdraws a sign-off. What is published stays."""
    require_role(user, Role.EDITOR)
    comment = typed_text.note(comment, "comment", missing="Say what still has to be done.")
    with changing(story.pk) as story:
        void_sign_offs(story.pk, story.reports.all())
        record(user, ReportDeeds.SENT_BACK(comment=comment), story=story)
        tell_sent_back(story, user)
        return story.send_backs.create(by=user, comment=comment)


def preview(user: User, report: Report, *, note: str = "", let_through: Collection[str] = ()) -> Preview:
    """What the public would see if this person published the report now. `let_through` holds the ids of texts."""
    story, private = report.story, record_in(report.signed_json)
    earlier = _history(story)
    this = frozen.Publication(len(earlier) + 1, str(user), local(timezone.now()), typed_text.note(note, "note"))
    disclosure = Disclosure(names_to_mark(story), let_through, contact_details_in(story), replies_by_call(story))
    public = public_record(
        _without_cut_searches(private, story),
        disclosure,
        # Not the title among a file's properties, which its writer may never have seen.
        headline=headline_of(replace(story.versions.get(number=private.version).document, metadata=Metadata())),
        publications=(*earlier, this if earlier else replace(this, note="")),
    )
    return Preview(public, list(disclosure.texts.values()), is_guarded=disclosure.names is not None)


def publish(
    user: User,
    report: Report,
    *,
    note: str = "",
    let_through: Collection[str] = (),
    looked_at: Collection[str] | None = None,
) -> Publication:
    """Where the story has been published before, this is a correction, and `note` must say what changed.

    `looked_at` is from the preview page, and must hold every marked text's id.
    """
    require_role(user, Role.EDITOR)
    # Safe ahead of the lock: any publication made meanwhile is of this report, or of one that voided it.
    shown = preview(user, report, note=note, let_through=let_through)
    this = shown.record.publications[-1]
    with changing(report.story_id) as story:
        if report != current_report(story):
            raise Conflict("This sign-off is void. The story must be signed off again before it is published.")
        if publications_of(story).filter(report=report).exists():
            raise Conflict("This report has been published already.")
        if obstacle := publishing_obstacle(story):
            raise Conflict(obstacle)
        _check_choices(shown, looked_at)
        record(user, ReportDeeds.CORRECTED(note=this.note) if this.note else ReportDeeds.PUBLISHED(), story=story)
        notify("story.published", story)
        return Publication.objects.create(
            public_id=story.public_id,
            number=this.number,
            report=report,
            published_at=this.at,
            protects=confidences_in([story])[story.public_id],
            signed_json=sign_record(shown.record, signing_key()),
        )


def _without_cut_searches(private: frozen.Record, story: Story) -> frozen.Record:
    """A search stays with its claim through the versions, and may hold words that have since been cut."""
    if not any(claim.searches for claim in private.claims):
        return private
    *earlier, signed = (_words(each.document.text) for each in story.versions.filter(number__lte=private.version))
    cut = set().union(*earlier) - signed
    claims = (replace(c, searches=tuple(s for s in c.searches if not _words(s.query) & cut)) for c in private.claims)
    return replace(private, claims=tuple(claims))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _history(story: Story) -> list[frozen.Publication]:
    """The versions published so far. A withdrawn one's note went with it."""
    latest, public = publications_of(story).last(), {version.number for version in public_versions(story)}
    earlier = record_in(latest.signed_json).publications if latest else ()
    return [each if each.number in public else replace(each, note="") for each in earlier]


def _check_choices(shown: Preview, looked_at: Collection[str] | None) -> None:
    if looked_at is not None and (unread := [text for text in shown.texts if text.marks and text.id not in looked_at]):
        raise BadInput(f"Nothing was published: {counted(len(unread), 'marked text')} still to look at.")
    this = shown.record.publications[-1]
    if this.number > 1 and not this.note:
        if any(text.place == CORRECTION_NOTE for text in shown.texts):
            raise BadInput("The note holds a confidential source's name. Reword it, or let it through.", field="note")
        raise BadInput("A correction needs a note that tells readers what changed.", field="note")


def _check_can_sign(user: User, story: Story, seen: str) -> None:
    if found := obstacles(user, story):
        raise Conflict(" ".join(obstacle.message for obstacle in found))
    require_as_seen(story, seen)
    if current_report(story):
        raise Conflict("The story has been signed off already.")
