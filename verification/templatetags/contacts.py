from typing import Any

from django import template

from verification.engine.parties import Ground
from verification.models import Claim, Story, User
from verification.selectors.call_sheet import entries_for
from verification.selectors.contacts import Directory
from verification.selectors.right_of_reply import flags_on

register = template.Library()


@register.simple_tag
def beside_the_claim(story: Story, claim: Claim, user: User) -> dict[str, Any]:
    """For the claim pane: its flag, whom to put it to, and this person's private notes."""
    notes = list(claim.privatenote_set.filter(by=user))
    if claim.state != Claim.State.CURRENT:
        return {"notes": notes}
    directory = Directory(story)
    [flagged] = flags_on([claim], directory)
    contacts = [entry.contact for entry in entries_for([flagged], directory).values() if entry.is_listed]
    return {"notes": notes, "flagged": flagged, "contacts": contacts, "grounds": list(Ground)}
