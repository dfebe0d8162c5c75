"""What stands between a story and its sign-off or publishing, and what an editor should know first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format

from verification.engine.evidence import Group, Verdict
from verification.engine.phrasing import counted
from verification.models import Claim, Job, LegalRead, Message, Resolution, Snapshot, Source, Step, Story, User, Version
from verification.selectors.confidences import real_names_in
from verification.selectors.contacts import Directory
from verification.selectors.keys import KEY_REMEDY, key_trouble
from verification.selectors.legal_reads import latest_read
from verification.selectors.progress import State, progress_of
from verification.selectors.reports import current_report, headline_of
from verification.selectors.right_of_reply import flagged_in, unclaimed_sentences
from verification.selectors.threads import missing_corrections, missing_cuts, missing_fixes, misworded

STILL_CHECKING = "The story is still being checked."
_REFUTED = [verdict for verdict in Verdict if verdict.group is Group.CONTRADICTED]


@dataclass(frozen=True)
class Obstacle:
    """`page` is the route of the story's page on which it is dealt with."""

    message: str
    claims: Sequence[Claim] = ()
    sources: Sequence[Source] = ()
    page: str = ""


def obstacles(user: User, story: Story) -> list[Obstacle]:
    """Any one of these blocks sign-off by this person. Their role is checked apart."""
    found = list(_unfinished(story))
    if unresolved := list(story.claims.current().filter(resolution=None)):
        found.append(Obstacle(f"{counted(len(unresolved), 'claim')} still to decide.", unresolved))
    if turned := _passed_before_it_was_refuted(story):
        found.append(
            Obstacle(f"{counted(len(turned), 'claim')} contradicted since being passed, to decide again.", turned)
        )
    found += _not_as_checked(story)
    found += _awaiting_replies(story)
    if awaited := _legal_read_awaited(story):
        found.append(Obstacle(awaited, page="legal_read"))
    if story.is_statement and not story.claims.current().exists() and not found:
        found.append(Obstacle("The statement has no claim left, so nothing in it was checked. Restore or make one."))
    if story.is_statement and not (story.rating and story.conclusion):
        found.append(Obstacle("The statement needs an editor's rating and conclusion."))
    found += _lost_files(story)
    if trouble := key_trouble():
        found.append(Obstacle(f"{trouble} {KEY_REMEDY}"))
    if user.is_editor and decided_any(user, story) and not self_sign_off_allowed():
        found.append(Obstacle("You decided claims in this story, so another editor must sign it off."))
    return found


def cautions(story: Story) -> list[Obstacle]:
    """These block nothing."""
    claims = story.claims.current()
    unsettled = {"messages__kind__in": (Message.Kind.QUERY, Message.Kind.FIX), "messages__settled_by": None}
    found = (
        Obstacle(
            "The verdict has changed since the claim was decided.",
            [
                c
                for c in claims.select_related("resolution").exclude(resolution=None)
                if c.verdict != c.resolution.verdict
            ],
        ),
        Obstacle(
            "Dismissed although a source contradicts it, and so left out of the report.",
            list(story.claims.in_the_text().filter(state=Claim.State.DISMISSED, verdict__in=_REFUTED)),
        ),
        Obstacle(
            "Its checking or a search failed, so its verdict may lack some of the evidence.",
            list(claims.filter(jobs__state=Job.State.FAILED).distinct()),
        ),
        Obstacle("A query or a proposed fix is still open.", list(claims.filter(**unsettled).distinct())),
    )
    return [*(caution for caution in found if caution.claims), *_legal_cautions(story)]


def publishing_obstacle(story: Story) -> str | None:
    if story.embargo_until and story.embargo_until > timezone.now():
        until = date_format(timezone.localtime(story.embargo_until), "j M Y, H:i T")
        return f"The story is under embargo until {until}."
    for source in story.sources.exclude(alias=""):
        if real_names_in(source, source.alias):
            return f"The alias “{source.alias}” holds its source's real name. Choose another, and sign off again."
    return STILL_CHECKING if progress_of(story).state is State.CHECKING else _legal_read_awaited(story)


def decided_any(user: User, story: Story) -> bool:
    """Whether a resolution, override, grant or dismissal of theirs stands in the story."""
    theirs = Q(resolution__by=user) | Q(overrides__by=user) | Q(grant__by=user)
    dismissals = Step.objects.filter(by=user, claim__story=story, claim__state=Claim.State.DISMISSED)
    return story.claims.current().filter(theirs).exists() or dismissals.exclude(before={}).exists()


def self_sign_off_allowed() -> bool:
    if settings.FACTCHECK_SELF_SIGN_OFF is None:
        return User.objects.filter(is_active=True).count() == 1
    return settings.FACTCHECK_SELF_SIGN_OFF


def _awaiting_replies(story: Story) -> Iterator[Obstacle]:
    """A sign-off that still holds is asked for nothing more, whatever the desk has since learnt to flag."""
    waiting = [each.claim for each in flagged_in(story) if each.is_open]
    if waiting and not current_report(story):
        message = f"{counted(len(waiting), 'flagged claim')} without a recorded reply or an editor's waiver."
        yield Obstacle(message, waiting, page="right_of_reply")


def _legal_read_awaited(story: Story) -> str | None:
    read = latest_read(story)
    return f"The legal read by {read.reader} is not finished." if read and not read.outcome else None


def _legal_cautions(story: Story) -> Iterator[Obstacle]:
    directory, read = Directory(story), latest_read(story)
    flagged = [each for each in flagged_in(story, directory) if each.causes]
    if reworded := [each.claim for each in flagged if each.is_reworded_since]:
        yield Obstacle("Reworded since it was put to them.", reworded, page="right_of_reply")
    if unclaimed := unclaimed_sentences(story, directory):
        message = f"{counted(len(unclaimed), 'sentence')} outside any claim may accuse someone or give private details."
        yield Obstacle(message, page="right_of_reply")
    if read and read.outcome == LegalRead.Outcome.CHANGES_NEEDED:
        yield Obstacle(f"The legal read asked for changes: “{read.advice}”", page="legal_read")
    if read and read.outcome and (unread := [each.claim for each in flagged if each.sentence not in read.sentences]):
        yield Obstacle("Flagged or reworded since the legal read.", unread, page="legal_read")


def _passed_before_it_was_refuted(story: Story) -> list[Claim]:
    """Passing a refuted claim takes a reason, which whoever passed these was never asked for."""
    passed = story.claims.current().filter(resolution__kind__in=Resolution.PASSING, verdict__in=_REFUTED)
    return list(passed.exclude(resolution__verdict__in=_REFUTED))


def lost_file(row: Snapshot | Version) -> Obstacle:
    if isinstance(row, Version):
        return Obstacle("The desk's file of the draft is lost or damaged. Upload or paste the draft again.")
    remedy = "Fetch it again" if row.source.url else "Supply it again"
    message = f"The desk's copy of “{row.source}” is lost or damaged. {remedy}, on the source's page."
    return Obstacle(message, sources=[row.source])


def _lost_files(story: Story) -> list[Obstacle]:
    """Damage shows only at signing, when each file is read."""
    newest = Snapshot.objects.filter(pk__in=story.sources.values("snapshot")).select_related("source")
    return [lost_file(row) for row in (story.draft, *newest) if not row.file.storage.exists(row.file.name)]


def _not_as_checked(story: Story) -> Iterator[Obstacle]:
    """Where the text is not what the reviewers passed."""
    differences = {
        "The text lacks the accepted fix for {}.": [fix.claim for fix in missing_fixes(story)],
        "The text lacks the correction of {}.": missing_corrections(story),
        "The text still holds {} marked to be cut.": missing_cuts(story),
        "The facts in the text differ from those checked, in {} that a checker reworded.": misworded(story),
    }
    yield from (Obstacle(text.format(counted(len(each), "claim")), each) for text, each in differences.items() if each)
    earlier = story.versions.filter(number__lt=story.draft.number)
    if story.title != headline_of(story.draft.document) and story.title in (headline_of(v.document) for v in earlier):
        yield Obstacle("The title is the headline of an earlier version. Change it in the story's settings.")


def _unfinished(story: Story) -> Iterator[Obstacle]:
    progress = progress_of(story)
    if progress.state is State.CHECKING:
        yield Obstacle(STILL_CHECKING)
    elif story.jobs.filter(kind=Job.Kind.FIND_CLAIMS).exists():
        yield Obstacle("The newest version's claims could not be found. Try again from the review page.")
    elif story.jobs.filter(kind=Job.Kind.GROUP_SOURCES).exists():
        yield Obstacle("The claims could not be compared with the sources. Try again from the review page.")
