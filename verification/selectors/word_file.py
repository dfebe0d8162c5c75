"""The current version with its queries and fixes, for a writer who works in Word."""

from django.conf import settings

from verification.errors import Conflict
from verification.exports.confidential import Names
from verification.exports.word import MarkedUp, WordChange, WordComment, marked_up
from verification.models import Claim, Message, Story
from verification.selectors.confidences import names_to_mark
from verification.selectors.fixes import Fix, pending_fixes
from verification.selectors.sign_off import lost_file

LEFT_OUT = "(Read this one on the desk.)"


def word_file(story: Story, *, tracked: bool) -> MarkedUp:
    """Every fix is also a comment, so one that has no sure place in the file still reaches the writer."""
    if not story.draft.is_intact():
        raise Conflict(lost_file(story.draft).message)
    messages = (
        Message.objects.filter(claim__story=story)
        .exclude(claim__state=Claim.State.CUT)
        .exclude(outcome=Message.Outcome.DECLINED)
        .select_related("claim", "author")
    )
    fixes, names = pending_fixes(story), names_to_mark(story)
    comments = [WordComment(each.claim.span, str(each.author), _wording(each, names)) for each in messages]
    proposed = {(message.claim_id, message.text) for message in messages}
    comments += [_correction(fix) for fix in fixes if (fix.claim.pk, fix.text) not in proposed and _is_in_text(fix)]
    changes = [WordChange(fix.claim.span, fix.edits, str(fix.author), fix.at) for fix in fixes if tracked and fix.edits]
    return marked_up(story.draft.document, story.draft.data(), comments, changes, settings.FACTCHECK.limits)


def _is_in_text(fix: Fix) -> bool:
    return fix.claim.state != Claim.State.CUT


def _correction(fix: Fix) -> WordComment:
    return WordComment(fix.claim.span, str(fix.author), f"Correction: {fix.text}")


def _wording(message: Message, names: Names | None) -> str:
    """The file leaves the desk and is passed around, so talk of a confidential source stays behind."""
    if message.kind == Message.Kind.FIX:
        return f"{'Accepted' if message.outcome else 'Proposed'} fix: {message.text}"
    return f"{message.get_kind_display()}: {LEFT_OUT if names and names.spans_in(message.text) else message.text}"
