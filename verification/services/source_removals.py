"""Taking a source off a story, and reopening what rested on it."""

from verification.access import require_role, role_to_remove
from verification.engine.evidence import Group
from verification.engine.finding import Stance
from verification.errors import Conflict
from verification.history.sources import SourceDeeds
from verification.models import Claim, Source, Story, User
from verification.pipeline.citations import cites
from verification.services.changes import changing, record
from verification.services.confidences import keep_protecting
from verification.services.files import delete_files_on_commit, delete_unfinished_on_commit
from verification.services.job_requests import recheck_soon
from verification.services.reopenings import reopen
from verification.services.source_contents import catch_up
from verification.services.verdicts import refresh_verdicts


def remove_source(user: User, source: Source) -> None:
    with changing(source.story_id) as story:
        catch_up(source)
        require_role(user, role_to_remove(user, source))
        if source.url and any(cites(claim.statement, url=source.url, name="") for claim in story.claims.current()):
            raise Conflict("The draft links to this source. Take the link out of the draft, or override the stance.")
        record(user, SourceDeeds.REMOVED(source=source), story=story)
        drop_source(story, source)


def drop_source(story: Story, source: Source) -> None:
    """Call it inside `changing`."""
    if source.alias:
        keep_protecting(source)
    confirmed = _confirmed_by(source)
    delete_files_on_commit(source.snapshots.all())
    delete_unfinished_on_commit(source)
    Source.objects.filter(pk=source.pk).delete()
    refresh_verdicts(story)
    for claim in story.claims.filter(pk__in=confirmed).select_related("grant"):
        _reopen_if_it_rested_on(source, claim)
    refresh_verdicts(story)
    recheck_soon(story)


def _confirmed_by(source: Source) -> list[int]:
    stances = {match.claim_id: match.finding.stance for match in source.matches.all() if match.finding}
    stances |= {override.claim_id: Stance(override.stance) for override in source.overrides.exclude(stance="")}
    return [claim_id for claim_id, stance in stances.items() if stance is Stance.CONFIRM]


def _reopen_if_it_rested_on(removed: Source, claim: Claim) -> None:
    """A grant does not say which source it was for, so it may not pass to the ones that are left."""
    is_supported = claim.conclusion and claim.conclusion.verdict.group is Group.SUPPORTED
    if hasattr(claim, "grant") or not is_supported:
        reopen(claim, f"“{removed}”, which confirmed it, was removed", source=removed)
