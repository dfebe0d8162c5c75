"""Flagging a claim, lifting or waiving the flag, and recording what was put to whom."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from verification.access import require_role
from verification.engine.parties import Ground
from verification.errors import BadInput, Conflict
from verification.history.contacts import ReplyDeeds
from verification.models import Claim, Contact, Exemption, Reply, Role, User
from verification.selectors.contacts import Directory
from verification.selectors.right_of_reply import flags_of, flags_on
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.contacts import add_contact, noting
from verification.services.decision_log import catch_up, record_for_good

LETTER_CHARACTERS = 20_000
# A person's clock may run a little ahead of the desk's.
_CLOCK_SLACK = timedelta(minutes=5)


def add_flag(user: User, claim: Claim, name: str, ground: Ground, *, seen: int | None = None) -> None:
    """`name` is whoever must be asked. They are put on the call sheet."""
    require_role(user, Role.CHECKER)
    with changing(claim.story_id) as story:
        catch_up(claim, seen, state=Claim.State.CURRENT)
        contact = add_contact(user, story, name)
        if any((cause.contact.key, cause.ground) == (contact.key, ground) for cause in flags_of(claim).causes):
            raise Conflict(f"The claim is already flagged for a reply from {contact}.")
        story.flag_set.create(by=user, contact=contact, ground=ground).claims.add(claim)
        record_for_good(user, claim, ReplyDeeds.FLAGGED(name=contact))
        _show_as_changed(claim)


def lift_flag(user: User, claim: Claim, reason: str, *, seen: int | None = None) -> None:
    """For a claim that accuses nobody after all. The editor is shown the reason."""
    require_role(user, Role.CHECKER)
    reason = typed_text.note(reason, "reason", missing="Say why it needs no reply.")
    with changing(claim.story_id):
        _exempt(user, claim, Exemption.Kind.LIFTED, reason, seen)
        record_for_good(user, claim, ReplyDeeds.LIFTED(reason=reason))


def waive(user: User, claim: Claim, reason: str, *, seen: int | None = None) -> None:
    require_role(user, Role.EDITOR)
    reason = typed_text.note(reason, "reason", missing="Say why it can run without a reply.")
    with changing(claim.story_id):
        _exempt(user, claim, Exemption.Kind.WAIVED, reason, seen)
        record_for_good(user, claim, ReplyDeeds.WAIVED(reason=reason))


def withdraw_waiver(user: User, claim: Claim, *, seen: int | None = None) -> None:
    require_role(user, Role.EDITOR)
    with changing(claim.story_id):
        catch_up(claim, seen, state=Claim.State.CURRENT)
        if not (waivers := flags_of(claim).waivers):
            raise Conflict("The right of reply to this claim has not been waived.")
        claim.exemption_set.remove(*waivers)
        record_for_good(user, claim, ReplyDeeds.WAIVER_WITHDRAWN())
        _show_as_changed(claim)


def record_reply(user: User, contact: Contact, claims: Collection[Claim], **details: Any) -> Reply:
    """`details` are `put`, `put_at` and `deadline`, and once there is one, the `outcome` and any `answer`."""
    if not claims:
        raise BadInput("Tick the claims that were put to them.", field="claims")
    with noting(user, contact) as contact:
        for claim in claims:
            catch_up(claim, None, state=Claim.State.CURRENT)
        flagged = flags_on(list(claims), Directory(contact.story))
        reply = Reply(story=contact.story, contact=contact, by=user, **details)
        reply.covers = sorted({cause.term for each in flagged for cause in each.raised})
        reply.sentences = [each.sentence for each in flagged]
        _save(reply)
        reply.claims.set(claims)
        record(user, ReplyDeeds.RECORDED(name=contact, outcome=str(reply).lower()), story=contact.story)
        return reply


def change_reply(user: User, reply: Reply, **details: Any) -> Reply:
    """What is left out stays as it is. An answer that is replaced goes into the history."""
    require_role(user, Role.CHECKER)
    with changing(reply.story_id) as story:
        reply = _as_it_is_now(reply)
        replaced = reply.answer if details.get("answer", reply.answer) != reply.answer else ""
        for name, value in details.items():
            setattr(reply, name, value)
        _save(reply)
        record(user, ReplyDeeds.CHANGED(name=reply.contact, outcome=str(reply).lower(), answer=replaced), story=story)
        return reply


def delete_reply(user: User, reply: Reply) -> None:
    require_role(user, Role.CHECKER)
    with changing(reply.story_id) as story:
        reply = _as_it_is_now(reply)
        record(user, ReplyDeeds.DELETED(name=reply.contact, put=reply.put, answer=reply.answer), story=story)
        reply.delete()


def past(moment: datetime, field: str) -> datetime:
    if moment > timezone.now() + _CLOCK_SLACK:
        raise BadInput("That time has not come yet.", field=field)
    return moment


def _exempt(user: User, claim: Claim, kind: Exemption.Kind, reason: str, seen: int | None) -> None:
    catch_up(claim, seen, state=Claim.State.CURRENT)
    if not (causes := flags_of(claim).causes):
        raise Conflict("This claim is not flagged.")
    covers = [cause.id for cause in causes]
    claim.story.exemption_set.create(by=user, kind=kind, reason=reason, covers=covers).claims.add(claim)
    _show_as_changed(claim)


def _show_as_changed(claim: Claim) -> None:
    Claim.objects.filter(pk=claim.pk).update(edition=F("edition") + 1)


def _as_it_is_now(reply: Reply) -> Reply:
    if now := Reply.objects.filter(pk=reply.pk).first():
        return now
    raise Conflict("This record has been deleted.")


def _save(reply: Reply) -> None:
    is_answered = reply.outcome == Reply.Outcome.ANSWERED
    reply.put = typed_text.note(reply.put, "put", missing="Say what was put to them.", longest=LETTER_CHARACTERS)
    reply.answer = typed_text.note(
        reply.answer, "answer", missing="Give their answer." if is_answered else None, longest=LETTER_CHARACTERS
    )
    if reply.deadline < past(reply.put_at, "put_at").replace(second=0, microsecond=0):
        raise BadInput("The deadline cannot be before it was put to them.", field="deadline")
    if reply.outcome == Reply.Outcome.NO_ANSWER and reply.deadline > timezone.now():
        raise BadInput("Their deadline has not passed. Wait for it, or ask an editor for a waiver.", field="outcome")
    if reply.is_waiting and reply.answer:
        raise BadInput("There is an answer, so say whether they answered or declined.", field="outcome")
    reply.save()
