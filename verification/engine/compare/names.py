"""One person, body or place for another."""

from collections.abc import Iterator

from verification.engine.compare.case import SAME_STATEMENT, SURE, Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.compare.superlatives import SUPERLATIVE
from verification.engine.finding import Severity
from verification.engine.lexicon.cues import NEGATIONS
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name
from verification.engine.words import cue

MOST_TRIALS = 3
UNSUPPORTED = 0.05
_COMPARES = cue(RISES, FALLS, NEGATIONS)


def compare(case: Case) -> Iterator[Objection]:
    names = case.said.names
    missing = [name for name in names if case.lacks(name) and name.text in case.wording]
    is_same_statement = case.reading.entailment < UNSUPPORTED and case.share_in(case.passages[:2]) > SAME_STATEMENT
    if not (case.addressed and (case.contradicted or (missing and is_same_statement))):
        return
    # That sales rose somewhere else is no reason to think that the claim meant there.
    suspects = missing if _COMPARES.search(case.text) or SUPERLATIVE.search(case.text) else names
    for name, edit in _swaps(case, suspects)[:MOST_TRIALS]:
        if case.support_for(edit) > SURE and case.mended_by(edit):
            # A figure for North Tarvin says nothing of South Tarvin.
            is_the_subject = name in missing and (_comes_first(name, names) or not case.contradicted)
            is_about_another = is_the_subject and case.said.figures
            yield case.about_another(edit) if is_about_another else case.misquotation(edit, Severity.HIGH)
            return


def _comes_first(name: Name, names: list[Name]) -> bool:
    return all(other.doubtful for other in names[: names.index(name)])


def _swaps(case: Case, suspects: list[Name]) -> list[tuple[Name, Edit]]:
    """Each suspect with each of the source's other names in its place, the likeliest mend first."""
    swaps = [
        (name, given, passage)
        for name in suspects
        if not (name.doubtful and case.lacks(name))
        for passage in case.passages[:3]
        for given in passage.names
        if not (given.doubtful or given.terms <= case.terms or name.terms <= given.terms)
    ]
    swaps.sort(key=lambda swap: -_promise(case, *swap))
    return [(name, Edit(name.span, given.text, (passage,))) for name, given, passage in swaps]


def _promise(case: Case, name: Name, given: Name, passage: Passage) -> float:
    """A name is the likely fault if the passage lacks it, and a name of the same shape is its likely mend."""
    signs = (not name.terms <= passage.terms, bool(name.terms & given.terms), len(name.words) == len(given.words))
    return case.closeness(passage, given.span) * (0.5 + sum(signs))
