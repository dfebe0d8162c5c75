"""A name that is a letter or two off."""

from collections.abc import Iterator

from rapidfuzz.distance import DamerauLevenshtein

from verification.engine.analysis import analyse
from verification.engine.claims.people import person_named
from verification.engine.compare.case import SAME_STATEMENT, Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity, Stance
from verification.engine.values.names import Name
from verification.engine.words import Word, fold, term_of, unaccented

SHORTEST = 4
# From this length two letters may be wrong, and from the second length where the rest of the name agrees.
LONG, LONG_ENOUGH = 8, 5
# In a long word where the rest of the name agrees, this share of the letters.
MOST_WRONG = 0.4
# In a short one with the same first and last letters, as in Pearce for Pryce.
HALF = 0.5


def restate(case: Case) -> Case:
    """Mends misspelt names, so that the rest of the claim can be judged."""
    return case.edited(*_respellings(case))


def compare(case: Case) -> Iterator[Objection]:
    for edit in _respellings(case):
        # A name that stands in for a pronoun was misspelt in an earlier claim, and is reported there.
        is_typed_here = edit.span.of(case.text) in (case.claim.sentence or case.text)
        if is_typed_here:
            is_the_same = case.share_in(case.passages[:2]) > SAME_STATEMENT or case.supported
            is_a_slip = is_the_same and not _only_rhymes(case, edit)
            yield case.misquotation(edit, Severity.MEDIUM) if is_a_slip else _lacking(case, edit)


def _only_rhymes(case: Case, edit: Edit) -> bool:
    """Hill is no slip for Bill, unless it stands in Bill's place."""
    ours, theirs = fold(edit.span.of(case.text)), fold(edit.words)
    return len(ours) <= SHORTEST and ours[0] != theirs[0] and not case.sides_shared(edit)


def _lacking(case: Case, edit: Edit) -> Objection:
    name = edit.span.of(case.text)
    explanation = f"The source does not appear to have “{name}”."
    return case.unsupported(Stance.SILENT, explanation, edit.passages, (name, None), span=edit.span)


def _respellings(case: Case) -> Iterator[Edit]:
    dropped = [edit.span for edit in case.edits if not edit.words]
    for name in (name for name in case.said.names if not any(map(name.span.overlaps, dropped))):
        if case.source.mentions(term_of("".join(word.text for word in name.words))):  # Sun Dial and SunDial
            continue
        unknown = [word for word in name.words if not case.source.mentions(word.term) and word.text[1:2].islower()]
        yield from filter(None, (next(_near_misses(case, name, word), None) for word in unknown))
        if not unknown:
            yield from _spelt_otherwise(case, name)


def _spelt_otherwise(case: Case, name: Name) -> Iterator[Edit]:
    """Clark and Clarke are one term, and a source may have another Phillips. So a full name is compared as written."""
    ours, person = _as_written(name), person_named(name, case.said)
    if len(ours) < 2 or not person:
        return
    given = [(_as_written(other), passage) for passage in case.source.mentioning(name.terms) for other in passage.names]
    if any(set(ours) <= set(theirs) for theirs, _ in given):
        return
    for theirs, passage in given:
        pairs = list(zip(reversed(name.words), reversed(ours), reversed(theirs), strict=False))
        differing = [(word, one, other) for word, one, other in pairs if one != other]
        if len(pairs) > 1 and len(differing) == 1:
            [(word, one, other)] = differing
            # A Senate Democrat is one of the Senate Democrats, and Paul Renner's wife may be called just Paula.
            is_a_plural = one.rstrip("s") == other.rstrip("s") and not (person.is_titled and word == name.words[-1])
            is_another = any(alone == [one] for alone, _ in given)
            if _is_slip(fold(one), fold(other), same_name=True) and not (is_a_plural or is_another or other.isupper()):
                yield Edit(Span(word.span.start, word.span.start + len(one)), other, (passage,))
                return


def _as_written(name: Name) -> list[str]:
    """Outlets differ over accents and the shape of an apostrophe."""
    return [unaccented(_without_possessive(word)).replace("’", "'") for word in name.words]


def _near_misses(case: Case, name: Name, word: Word) -> Iterator[Edit]:
    ours = _without_possessive(word)
    companions = case.source.mentioning(other.term for other in name.words)
    is_known = bool(companions)
    for passage in (*case.passages, *companions):
        for given in (*analyse(passage.lead).names, *passage.names):
            same_name = bool(given.terms & name.terms)
            are_two_people = is_known and len(given.words) > 1 and not same_name
            if are_two_people or (name.doubtful and given.doubtful):
                continue
            for theirs in (_without_possessive(other) for other in given.words if other.term not in case.terms):
                if _is_slip(fold(ours), fold(theirs), same_name=same_name):
                    span = Span(word.span.start, word.span.start + len(ours))
                    yield Edit(span, theirs.title() if theirs.isupper() else theirs, (passage,))


def _without_possessive(word: Word) -> str:
    return word.text.removesuffix("'s").removesuffix("’s")


def _is_slip(ours: str, theirs: str, *, same_name: bool) -> bool:
    shorter, longer = sorted((ours, theirs), key=len)
    if len(longer) < SHORTEST:
        return same_name and ours[0] == theirs[0]  # Mei Lee and Mei Li
    if longer.startswith(shorter) and (not same_name or (shorter[-1], longer[len(shorter) :]) == ("a", "n")):
        return False  # Iran and Iranian, and Costa Rica and Costa Rican
    if not same_name and ours[:-1] == theirs[:-1] and {ours[-2:], theirs[-2:]} == {"an", "as"}:  # Kansan and Kansas
        return False
    is_long = len(longer) >= LONG_ENOUGH if same_name else len(shorter) >= LONG
    same_ends = (ours[0], ours[-1]) == (theirs[0], theirs[-1])
    if same_name and len(shorter) >= LONG and ours[0] == theirs[0]:
        return DamerauLevenshtein.normalized_distance(ours, theirs) <= MOST_WRONG
    if same_name and is_long and same_ends and len(longer) - len(shorter) <= 1:
        return DamerauLevenshtein.normalized_distance(ours, theirs) <= HALF
    return DamerauLevenshtein.distance(ours, theirs) <= (2 if is_long and same_ends else 1)
