"""Whether a qualifier in the source governs the thing that the claim asserts.

It does if the claim holds when the qualifier is read as a yes, and fails when it is read as a no.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.clauses import first_part
from verification.engine.compare.case import LIKELY, ON_TOPIC, SAME_STATEMENT, Case
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, plain, terms_of

MOST_TRIALS = 2
_AUXILIARY = re.compile(r"\b(?:will|has|have|had)\s$")


@dataclass(frozen=True, slots=True)
class Qualifier:
    """`clause` runs from the qualifier to the end of what it governs."""

    word: str
    clause: str
    passage: Passage

    def restored(self, claim: str) -> Edit | None:
        """The claim's verb with the qualifier put back: "caused" becomes "may have caused"."""
        verb = next((word for word in analyse(self.clause[len(self.word) :]).words if word.term), None)
        ours = next((word for word in analyse(claim).words if verb and word.term == verb.term), None)
        if not verb or not ours or not ours.text.islower():
            return None
        auxiliary = _AUXILIARY.search(claim[: ours.span.start])
        span = Span(auxiliary.start() if auxiliary else ours.span.start, ours.span.end)
        return Edit(span, self.clause[: len(self.word) + verb.span.end], (self.passage,))


class Qualifiers:
    """`readings` maps the words for a yes and for a no to the qualifiers that they can replace."""

    def __init__(self, readings: Mapping[tuple[str, str], frozenset[str]]) -> None:
        self._readings = {phrase: words for words, phrases in readings.items() for phrase in phrases}
        not_after = "".join(rf"(?<!\b{word} )" for word in ("more", "less", "as", "not", "the", "a"))
        self._pattern = re.compile(rf"{not_after}\b{any_of(self._readings)}\b(?!\snot\b|['’]t)")

    def governing(self, case: Case) -> Qualifier | None:
        """The qualifier over the claim, unless the source also says the thing without one."""
        found = [
            (match, passage)
            for passage in case.passages[:3]
            for match in self._pattern.finditer(passage.text)
            if case.terms.intersection(terms_of(_clause(match))) and _is_worth_trials(case, passage)
        ]
        if not found or not case.addressed:
            return None
        qualified = {passage for _, passage in found}
        affirmed = case.rewritten({passage: self._affirm(passage.text) for passage in qualified})
        if affirmed.support_for() >= LIKELY:
            found = [(m, passage) for m, passage in found[:MOST_TRIALS] if self._fails_if_denied(case, m, passage)]
        else:
            found = [(match, passage) for match, passage in found if _is_same_statement(case, match, passage)]
        if found and case.rests_on(*qualified):
            match, passage = found[0]
            return Qualifier(match[0], _clause(match), passage)
        return None

    def _fails_if_denied(self, case: Case, match: re.Match[str], passage: Passage) -> bool:
        before, after = self._affirm(passage.text[: match.start()]), self._affirm(passage.text[match.end() :])
        return case.rewritten({passage: f"{before}{self._reading(match)[1]}{after}"}).support_for() < LIKELY

    def _affirm(self, text: str) -> str:
        affirmed = self._pattern.sub(lambda match: self._reading(match)[0], text)
        return affirmed.replace("  ", " ").replace("will have ", "")

    def _reading(self, match: re.Match[str]) -> tuple[str, str]:
        return self._readings[plain(match[0])]


def _is_worth_trials(case: Case, passage: Passage) -> bool:
    """On a long page, a claim that fails already is worth them only if the qualifier may be all that is wrong."""
    return case.is_read_whole or case.supported or case.share_in([passage]) >= ON_TOPIC


def _is_same_statement(case: Case, match: re.Match[str], passage: Passage) -> bool:
    governed = terms_of(_clause(match)[len(match[0]) :])
    is_over_the_claim = passage in case.passages[:2] and not case.terms.isdisjoint(governed[:1])
    return (
        is_over_the_claim
        and case.share_in(case.passages[:2]) >= SAME_STATEMENT
        and not (case.entailed or case.contradicted)
    )


def _clause(match: re.Match[str]) -> str:
    return first_part(match.string[match.start() :]).strip(' .,"”')
