"""The one thing that a checker would most likely do next with a claim."""

from dataclasses import dataclass
from enum import StrEnum

from verification.engine.evidence import Group
from verification.selectors.review.dossier import Dossier
from verification.selectors.review.entries import Entry
from verification.selectors.review.outline import Outline


class Action(StrEnum):
    """Each has a template of its name."""

    PASS = "pass"
    DECIDE = "decide"
    FIX = "fix"
    ASK = "ask"
    EDIT = "edit"
    GO_ON = "go_on"


@dataclass(frozen=True)
class NextStep:
    """To go on is to go to the claim that is `onward`, or to sign-off if none is left."""

    action: Action
    advice: str
    onward: Entry | None = None

    @property
    def actions(self) -> list[Action]:
        """This one first, and then the others that are always offered."""
        return [self.action, *(other for other in Action if other not in (self.action, Action.GO_ON))]


def next_step(entry: Entry, dossier: Dossier, outline: Outline) -> NextStep:
    if entry.unchecked:
        return NextStep(Action.EDIT, "What was checked is not what the draft says.")
    if entry.has_turned:
        return NextStep(Action.DECIDE, "A source has contradicted this since it was decided.")
    if entry.is_answered:
        return NextStep(Action.DECIDE, "There is an answer. Read it, then decide.")
    if entry.resolution or entry.is_queried or entry.is_checking:
        onward = outline.around(entry).needing_a_person or Outline(outline.entries).around(entry).needing_a_person
        if entry.resolution:
            return NextStep(Action.GO_ON, "This claim is decided." if onward else "Every claim is decided.", onward)
        advice = "This is with the writer." if entry.is_queried else "The desk is still checking this."
        return NextStep(Action.GO_ON if onward else Action.DECIDE, advice, onward)
    return _by_the_evidence(entry, dossier)


def _by_the_evidence(entry: Entry, dossier: Dossier) -> NextStep:
    if entry.group is Group.SUPPORTED and not entry.has_conflict and not entry.is_hedged:
        if any(witness.is_judged_across_languages for witness in dossier.witnesses):
            return NextStep(Action.PASS, "A source is in another language. Does the original say the same?")
        return NextStep(Action.PASS, "Read the source. Does it say the same?")
    if dossier.claim.story.is_statement:
        return NextStep(Action.DECIDE, "Weigh the sources, then decide.")
    if entry.has_conflict:
        return NextStep(Action.DECIDE, "Correct it, cut it, or say why it stays.")
    if entry.group is Group.CONTRADICTED or (dossier.is_objected_to and dossier.is_qualified):
        return NextStep(Action.DECIDE, "A source objects. Correct it, cut it, or say why it stays.")
    if entry.group is Group.SUPPORTED:
        return NextStep(Action.ASK, "It is hedged. Will the writer commit to it?")
    return NextStep(Action.ASK, "No source settles all of this. Ask the writer for one, or add your own.")
