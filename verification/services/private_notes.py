"""A checker's notes to themselves. They leave no trace in the history."""

from verification.access import require_role
from verification.models import Claim, PrivateNote, Role, User
from verification.services import typed_text
from verification.services.changes import changing
from verification.services.decision_log import catch_up
from verification.services.succession import heirs_of


def add_note(user: User, claim: Claim, text: str) -> PrivateNote:
    """A claim that has been split or merged meanwhile passes the note on."""
    require_role(user, Role.CHECKER)
    text = typed_text.note(text, "text", missing="Write the note.")
    with changing(claim.story_id) as story:
        catch_up(claim, None)
        note = story.privatenote_set.create(by=user, text=text)
        note.claims.add(claim, *heirs_of(claim))
        return note


def delete_note(user: User, claim: Claim, note: PrivateNote) -> None:
    """From this claim. The other parts of a split keep it."""
    require_role(user, Role.CHECKER)
    with changing(claim.story_id):
        note.claims.remove(claim)
        if not note.claims.filter(replaced_by=[]).exists():
            note.delete()
