"""One region's figure given for the country, or one chamber's vote for the legislature."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.counterparts import clause_of, given_once
from verification.engine.compare.edits import Edit
from verification.engine.compare.matches import SMALL
from verification.engine.lexicon.groups import LAST_STEPS
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import cue, terms_of

_NAME = r"(?:[Tt]he\s)?[A-Z][\w-]+(?:\s(?:and\s)?[A-Z][\w-]+){0,3}"
_PLACE = re.compile(rf"(?<!based\s)\b(?:[Ii]n|[Aa]cross)\s(?P<part>{_NAME})")
_PASSED = r"\s(?:has\s)?(?:passed|approved|adopted)\b"
_CHAMBER = re.compile(rf"^(?P<part>{_NAME}){_PASSED}(?!.*\bas the [A-Z])")
_LAST_STEP = cue(LAST_STEPS)


def compare(case: Case) -> Iterator[Objection]:
    for part, passage, names in _parts(case):
        if not case.terms.isdisjoint(terms_of(part)) or not case.supported:
            continue
        for name in [name for name in names if name.terms.isdisjoint(passage.terms)][:2]:
            if _lies_in(case, part, name.text) and not _lies_in(case, name.text, part) and case.rests_on(passage):
                yield case.about_another(Edit(name.span, part, (passage,)))
                return


def _parts(case: Case) -> Iterator[tuple[str, Passage, list[Name]]]:
    """What happens in a town happens in its country, so only a count, a share or a vote is held to its part."""
    for ours, theirs, passage in given_once(case):
        place = _PLACE.search(clause_of(theirs, passage))
        is_a_time = place and any(place["part"] in date.text for date in passage.dates)
        if place and not is_a_time and (ours.unit == PERCENT or (ours.unit == COUNT and ours.value > SMALL)):
            yield place["part"], passage, case.said.names
    if (chamber := _CHAMBER.match(case.passages[0].text)) and not _LAST_STEP.search(case.premise):
        voters = [name for name in case.said.names if re.match(_PASSED, case.text[name.span.end :])]
        yield chamber["part"], case.passages[0], voters


def _lies_in(case: Case, one: str, other: str) -> bool:
    return case.reader.entailment(f"It happened in {one}.", f"It happened in {other}.") > LIKELY
