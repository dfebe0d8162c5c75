"""One stage of a matter told as another: a bill as law, a fine as paid, or a charge that has since been dropped."""

from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.lexicon.standing import STAGES
from verification.engine.words import cue

_STAGES = [(cue(claimed), cue(reached)) for claimed, reached in STAGES]


def compare(case: Case) -> Iterator[Objection]:
    """The model takes either stage for the other."""
    for claimed, reached in _STAGES if case.supported else ():
        ours = claimed.search(case.text)
        if not ours or reached.search(case.text) or claimed.search(case.premise):
            continue
        near = case.source.around(case.passages[0], 1, 2)
        if theirs := next(((found[0], passage) for passage in near if (found := reached.search(passage.text))), None):
            words, passage = theirs
            explanation = f"The claim says “{ours[0]}”; the source appears to have another stage: “{words}”."
            yield case.unsupported(Stance.NUANCE, explanation, [passage], (ours[0], words), span=Span(*ours.span()))
