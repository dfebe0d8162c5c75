"""The wordings that have yet to reach the draft, each as edits of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from verification.exports.fixes.edits import Edit, applied, edits_for
from verification.models import Claim, Message, Story, User
from verification.selectors.threads import Copy, missing_corrections, missing_fixes


@dataclass(frozen=True)
class Fix:
    """A proposed fix, or the wording of a claim that was decided as corrected, which counts as accepted.

    `edits` is empty if it has to be made by hand: its words are not the draft's, or another fix changes them.
    """

    claim: Claim
    text: str
    author: User
    at: datetime
    is_accepted: bool
    edits: list[Edit]

    @property
    def result(self) -> str:
        """The draft's words for the claim, as they would be."""
        draft = self.claim.version.document.text
        inside = (Edit(edit.span.shifted(-self.claim.start), edit.text) for edit in self.edits)
        return applied(self.claim.span.of(draft), inside) if self.edits else self.text


def pending_fixes(story: Story) -> list[Fix]:
    """In the draft's order. Where two change the same words, an accepted one prevails, and then the later."""
    draft, taken, fixes = story.draft.document.text, set[Edit](), []
    for claim, text, replaces, author, at, is_accepted in _wordings(story):
        edits = None
        if claim.version_id == story.version_id:
            edits = edits_for(draft, claim.span, text, starting_points=_starting_points(claim, replaces))
        if edits and taken.issuperset(edits):
            continue
        is_free = edits and not any(edit.clashes_with(other) for edit in edits for other in taken)
        own = [edit for edit in edits or () if is_free and edit not in taken]
        taken.update(own)
        fixes.append(Fix(claim, text, author, at, is_accepted, own))
    return sorted(fixes, key=lambda fix: fix.claim.span)


def _wordings(story: Story) -> Iterator[tuple[Claim, str, str, User, datetime, bool]]:
    for fix in sorted(missing_fixes(story), key=lambda fix: -fix.pk):
        yield fix.claim, fix.text, fix.replaces, fix.author, fix.created_at, True
    for claim in missing_corrections(story):
        yield claim, claim.resolution.wording, claim.drafted, claim.resolution.by, claim.resolution.at, True
    unsettled = Message.objects.filter(claim__in=story.claims.current(), kind=Message.Kind.FIX, settled_by=None)
    copy = Copy(story) if unsettled.exists() else None
    for fix in unsettled.select_related("claim", "author").reverse():
        fix.claim.version = story.draft
        if copy and not copy.has(fix.text, for_claim=fix.claim, replaces=fix.replaces):
            yield fix.claim, fix.text, fix.replaces, fix.author, fix.created_at, False


def _starting_points(claim: Claim, replaces: str) -> list[str]:
    """A fix to an earlier version is held against that one, or it would undo the writer's edits since."""
    if replaces and replaces != claim.drafted:
        return [replaces, claim.previous_text]
    return [claim.drafted, claim.text, claim.draft_wording]
