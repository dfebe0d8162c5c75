"""Whether the draft says what was checked, and whether the wordings and cuts that were agreed on have reached it."""

import re
import unicodedata

from verification.engine.rewording import unchecked_words
from verification.exports.fixes.edits import is_made
from verification.models import Claim, Message, Resolution, Story

_TOKEN = re.compile(r"\w+(?:[.,']\w+)*|[^\w\s]")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


class Copy:
    """The story's present text. A claim's wording counts as part of it, since a fix may spell out a pronoun."""

    def __init__(self, story: Story) -> None:
        found = story.claims.exclude(state=Claim.State.CUT).values_list("found_json", flat=True)
        texts = [story.draft.document.text, *(claim["text"] for claim in found if claim)]
        self._texts = "\n".join(f" {_spaced(text)} " for text in texts)

    def has(self, wording: str, *, for_claim: Claim, replaces: str) -> bool:
        """A fix that only cuts words is already part of the old text, so the old words must also have gone."""
        new, old = _phrase(wording), _phrase(replaces)
        is_in_the_text = for_claim.state != Claim.State.CUT
        if is_in_the_text and replaces != for_claim.drafted and is_made(wording, to=replaces, now=for_claim.drafted):
            return True
        still_stands = is_in_the_text and _holds(f" {_spaced(for_claim.drafted)} ", old)
        if still_stands and not _holds(f" {new} ", old):
            return False
        # A part of a split claim is in a person's words, into which the writer's edit has been carried.
        is_carried = for_claim.is_reworded and not still_stands and _phrase(for_claim.text) == new
        return is_carried or _holds(self._texts, new)


def missing_fixes(story: Story) -> list[Message]:
    """Each claim's latest accepted fix, where the current text lacks it and the claim was not rightly cut."""
    accepted = (
        Message.objects.filter(claim__story=story, outcome=Message.Outcome.ACCEPTED)
        .exclude(claim__state=Claim.State.CUT, claim__resolution__kind=Resolution.Kind.DISCARDED)
        .select_related("claim__version", "author")
        .defer("claim__version__content", "claim__version__skipped_json")
    )
    latest = {fix.claim_id: fix for fix in accepted}
    if not latest:
        return []
    copy = Copy(story)
    return [fix for fix in latest.values() if not copy.has(fix.text, for_claim=fix.claim, replaces=fix.replaces)]


def missing_corrections(story: Story) -> list[Claim]:
    """The claims resolved as corrected whose new wording the current text lacks."""
    corrected = (
        story.claims.in_the_text()
        .filter(resolution__kind=Resolution.Kind.CORRECTED)
        .select_related("resolution", "version")
        .defer("version__content", "version__skipped_json")
    )
    if not corrected:
        return []
    copy = Copy(story)
    return [
        claim for claim in corrected if not copy.has(claim.resolution.wording, for_claim=claim, replaces=claim.drafted)
    ]


def missing_cuts(story: Story) -> list[Claim]:
    """The claims resolved as discarded whose words are still in the text."""
    return list(story.claims.in_the_text().filter(resolution__kind=Resolution.Kind.DISCARDED))


def misworded(story: Story) -> list[Claim]:
    """The current claims that were reworded into something other than the draft says."""
    return list(unchecked_facts(story))


def unchecked_facts(story: Story) -> dict[Claim, tuple[str, ...]]:
    """For each misworded claim, the draft's words that it does not check. A split claim's parts answer together."""
    by_hand = list(story.claims.in_the_text().exclude(draft_wording="", found_json__isnull=False))
    reworded = [claim for claim in by_hand if claim.is_reworded and claim.state == Claim.State.CURRENT]

    def unchecked(claim: Claim) -> tuple[str, ...]:
        wordings = tuple(other.text for other in by_hand if other.start < claim.end and claim.start < other.end)
        return unchecked_words(claim.draft_wording, claim.sentence, wordings)

    return {claim: words for claim in reworded if (words := unchecked(claim))}


def changes_nothing(wording: str, claim: Claim) -> bool:
    """Whether a fix or a correction only repeats the draft."""
    phrase, drafted = _phrase(wording), map(_phrase, (claim.drafted, claim.draft_wording or claim.text))
    return any(len(phrase) == len(other) and _holds(f" {other} ", phrase) for other in drafted)


def _spaced(text: str) -> str:
    return " ".join(_TOKEN.findall(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)))


def _phrase(wording: str) -> str:
    """Without the punctuation at its ends, which belongs to the sentence around it."""
    return _spaced(wording).strip(' .,;:"')


def _holds(spaced_text: str, phrase: str) -> bool:
    """Its first letter may be in either case, as it may or may not open a sentence."""
    return any(f" {first}{phrase[1:]} " in spaced_text for first in (phrase[:1].lower(), phrase[:1].upper()))
