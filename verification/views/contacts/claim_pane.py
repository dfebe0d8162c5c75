"""What the claim pane's flag and private notes do."""

from django import forms

from verification.access import own_note
from verification.engine.parties import Ground
from verification.services import private_notes, right_of_reply
from verification.views.review.actions import Posted, claim_action
from verification.views.review.forms import ClaimForm, Typed


class FlagForm(ClaimForm):
    name = forms.CharField(required=False)
    ground = forms.ChoiceField(choices=[(ground.value, ground.label) for ground in Ground])


class LiftForm(ClaimForm):
    reason = Typed(rows=2)


class NoteForm(ClaimForm):
    text = Typed(rows=2)


@claim_action(FlagForm)
def flag_claim(posted: Posted) -> None:
    right_of_reply.add_flag(posted.user, posted.claim, posted["name"], Ground(posted["ground"]), seen=posted.seen)


@claim_action(LiftForm)
def lift_flag(posted: Posted) -> None:
    right_of_reply.lift_flag(posted.user, posted.claim, posted["reason"], seen=posted.seen)


@claim_action(NoteForm)
def add_private_note(posted: Posted) -> None:
    private_notes.add_note(posted.user, posted.claim, posted["text"])


@claim_action(ClaimForm)
def delete_private_note(posted: Posted, note_id: int) -> None:
    private_notes.delete_note(posted.user, posted.claim, own_note(posted.user, posted.claim, note_id))
