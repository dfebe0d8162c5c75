"""The thread on a claim: checkers ask and propose fixes; any member answers, and accepts or declines a fix."""

from django.db.models import F

from verification.access import require_role
from verification.errors import BadInput, Conflict
from verification.history import Deed
from verification.history.threads import ThreadDeeds
from verification.models import Claim, Message, Notice, Role, Story, User
from verification.selectors.inbox import followers_of, writers_of
from verification.selectors.threads import Copy, changes_nothing
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.decision_log import catch_up, record_for_good
from verification.services.notices import notify


def ask(user: User, claim: Claim, text: str, *, seen: int | None = None) -> Message:
    require_role(user, Role.CHECKER)
    text = typed_text.note(text, "text", missing="Type the question for the writer.")
    with changing(claim.story_id):
        catch_up(claim, seen, state=Claim.State.CURRENT)
        _tell(user, claim, ThreadDeeds.ASKED())
        notify(writers_of(claim.story), Notice.Kind.QUERY, claim.story, by=user, claim=claim)
        return claim.messages.create(kind=Message.Kind.QUERY, text=text, author=user)


def answer(user: User, claim: Claim, text: str, *, closes: bool = False, seen: int | None = None) -> Message:
    """Settles the open queries, unless the sender is waiting for an answer too. Then it must say that it `closes`."""
    text = typed_text.note(text, "text", missing="Type the answer.")
    with changing(claim.story_id):
        catch_up(claim, seen)
        if claim.replaced_by:
            raise Conflict("This claim has been split or merged, and its conversation has moved.")
        queries = claim.messages.filter(kind=Message.Kind.QUERY, settled_by=None)
        if closes or not queries.filter(author=user).exists():
            queries.update(settled_by=user)
        _tell(user, claim, ThreadDeeds.ANSWERED())
        notify(followers_of(claim), Notice.Kind.ANSWER, claim.story, by=user, claim=claim)
        return claim.messages.create(kind=Message.Kind.ANSWER, text=text, author=user)


def propose_fix(user: User, claim: Claim, text: str, *, seen: int | None = None) -> Message:
    require_role(user, Role.CHECKER)
    text = typed_text.wording(text, "text", missing="Type the wording that you propose.")
    with changing(claim.story_id):
        catch_up(claim, seen, state=Claim.State.CURRENT)
        if changes_nothing(text, claim):
            raise BadInput("This is the present wording. Change what should be fixed.", field="text")
        if claim.messages.filter(kind=Message.Kind.FIX, text=text, settled_by=None).exists():
            raise Conflict("This fix has already been proposed.")
        _tell(user, claim, ThreadDeeds.FIX_PROPOSED(text=text))
        notify(writers_of(claim.story), Notice.Kind.FIX, claim.story, by=user, claim=claim)
        return claim.messages.create(kind=Message.Kind.FIX, text=text, replaces=claim.drafted, author=user)


def settle_fix(user: User, fix: Message, outcome: str, *, seen: int | None = None) -> Message:
    """An outcome can be changed: declining is the way out of an accepted fix that is no longer wanted."""
    if fix.kind != Message.Kind.FIX or outcome not in Message.Outcome.values:
        raise BadInput("Only a fix can be accepted or declined.", field="outcome")
    with changing(fix.claim.story_id) as story:
        catch_up(fix.claim, seen)
        fix.outcome, fix.settled_by = outcome, user
        fix.save(update_fields=["outcome", "settled_by"])
        _tell(user, fix.claim, ThreadDeeds.FIX_SETTLED(outcome=outcome, text=fix.text))
        kind = Notice.Kind.FIX_ACCEPTED if outcome == Message.Outcome.ACCEPTED else Notice.Kind.FIX_DECLINED
        notify(followers_of(fix.claim) | writers_of(story), kind, story, by=user, claim=fix.claim)
    return fix


def accept_fixes_in(story: Story) -> None:
    """Whoever brings a version that holds an open fix, as from Word, has accepted it. Call it inside `changing`."""
    unsettled = Message.objects.filter(claim__in=story.claims.current(), kind=Message.Kind.FIX, settled_by=None)
    if not (fixes := list(unsettled.select_related("claim"))):
        return
    copy, user, outcome = Copy(story), story.draft.added_by, Message.Outcome.ACCEPTED
    for fix in fixes:
        fix.claim.version = story.draft
        if copy.has(fix.text, for_claim=fix.claim, replaces=fix.replaces):
            unsettled.filter(pk=fix.pk).update(outcome=outcome, settled_by=user)
            record(user, ThreadDeeds.FIX_SETTLED(outcome=outcome, text=fix.text), claim=fix.claim)


def _tell(user: User, claim: Claim, deed: Deed) -> None:
    """Whoever has the claim open should read the thread before deciding."""
    Claim.objects.filter(pk=claim.pk).update(edition=F("edition") + 1)
    claim.refresh_from_db(fields=["edition"])
    record_for_good(user, claim, deed)
