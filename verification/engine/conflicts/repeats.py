"""Two claims in nearly the same words that give different values."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from verification.engine.analysis import REMEMBERED, analyse
from verification.engine.claim import Claim
from verification.engine.claims import grammar
from verification.engine.claims.references import referents
from verification.engine.conflicts.clash import Clash, Kind, between
from verification.engine.document import Span
from verification.engine.lexicon import speech
from verification.engine.tokens import Tokens, says_any
from verification.engine.values.dates import Date
from verification.engine.values.figure import Bound, Figure
from verification.engine.words import terms_of

# Past this many claims that share a wording, it is a list, and its entries differ on purpose.
_LONGEST_GROUP = 12
_FEWEST_TERMS = 2
# A team may win in two years; it was founded in one.
_ONCE = frozenset({"born", "died", "founded", "built", "opened", "established", "launched", "began", "signed"})
# Words that say nothing of what a figure measures.
_FILLERS = frozenset(terms_of("total totaled overall altogether said says also now currently stands stood came"))
# Function words that tell one figure of a kind from another.
_QUALIFIERS = frozenset({"another", "other", "more", "not", "before", "after", "from", "by", "up", "down", "each"})


@dataclass(frozen=True, slots=True)
class _Stated:
    """A figure or date in a claim. Only values of one `kind` compare: the same unit, period and qualifiers."""

    value: Figure | Date
    kind: Hashable
    subject: frozenset[str]
    names: frozenset[str]


def check(claims: Sequence[Claim]) -> Iterator[Clash]:
    groups: dict[Hashable, list[tuple[int, _Stated]]] = defaultdict(list)
    for index, claim in enumerate(claims):
        for stated in _values_in(claim.text, claim.context, claim.sentence):
            groups[stated.kind, stated.subject].append((index, stated))
            if digits := _digits(stated.value):
                groups[stated.kind, digits].append((index, stated))
    for group in groups.values():
        for (first, one), (second, other) in combinations(group if len(group) <= _LONGEST_GROUP else (), 2):
            if first != second and _is_same_thing(one, other) and differ(one.value, other.value):
                both = f"{one.value.text} and {other.value.text}"
                yield between(
                    first, second, Kind.TWO_FIGURES, f"The draft gives both {both} for what seems the same thing."
                )


@lru_cache(maxsize=REMEMBERED)
def _values_in(text: str, context: str, sentence: str) -> list[_Stated]:
    return list(_stated_values(Claim(text, Span(0, len(text)), context=context, sentence=sentence)))


def _stated_values(claim: Claim) -> Iterator[_Stated]:
    """A label such as "Average cost: $4,302", belongs to a heading that the claim does not carry."""
    tokens = analyse(claim.text).tokens
    is_label = says_any(tokens, frozenset(":")) and not claim.text.rstrip('"”').endswith(".")
    if is_label or len(tokens) > grammar.LONGEST_SENTENCE or not grammar.finite_verbs(tokens):
        return
    dates = analyse(claim.text).dates
    values: list[Figure | Date] = [*analyse(claim.text).figures, *(dates if says_any(tokens, _ONCE) else ())]
    antecedent = next(referents([claim])) if values else ""
    for value in values:
        measure = (value.unit.measure, value.per) if isinstance(value, Figure) else None
        when = tuple(date.parts for date in dates if date is not value)
        words = [token for token in _clause_around(tokens, value.span) if not token.span.overlaps(value.span)]
        subject = frozenset(terms_of(" ".join(token.text for token in words))) - _FILLERS
        qualifiers = _QUALIFIERS.intersection(token.word for token in words)
        names = frozenset(terms_of(" ".join(token.text for token in words[1:] if token.is_capitalised)))
        if len(subject) >= _FEWEST_TERMS:
            yield _Stated(value, (measure, when, antecedent, qualifiers), subject, names)


def _clause_around(tokens: Tokens, value: Span) -> Tokens:
    """Without who said it, and without whatever follows the next comma."""
    at = next(at for at, token in enumerate(tokens) if token.span.end > value.start)
    start = max((before + 1 for before in range(at) if tokens[before].word in speech.SAYING), default=0)
    ends = (after for after in range(at + 1, len(tokens)) if tokens[after].is_break)
    end = next((after for after in ends if not grammar.is_inside_date(tokens, after)), len(tokens))
    return tokens[start:end] if grammar.finite_verbs(tokens[start:end]) else tokens[start:]


def _digits(value: Figure | Date) -> str:
    """What 340 shares with 430, and 212 million with 212 billion. Small numbers share digits by chance."""
    if not isinstance(value, Figure) or value.value < 100:
        return ""
    digits = sorted(value.value.normalize().as_tuple().digits)
    return "".join(map(str, digits)) if len(digits) > 1 else ""


def _is_same_thing(one: _Stated, other: _Stated) -> bool:
    """Figures that look like a slip of the finger need only some words in common, and no rival names."""
    shared = one.subject & other.subject
    are_rivals = bool(one.names - shared) and bool(other.names - shared)
    return not are_rivals and len(shared) >= max(_FEWEST_TERMS, min(len(one.subject), len(other.subject)) / 3)


def differ(one: Figure | Date, other: Figure | Date) -> bool:
    if isinstance(one, Date) or isinstance(other, Date):
        return isinstance(one, Date) and isinstance(other, Date) and one.conflicts_with(other)
    if any(figure.upper or figure.loose or figure.bound not in (Bound.EXACT, Bound.ABOUT) for figure in (one, other)):
        return False
    steps = (one.step * one.unit.size, other.step * other.unit.size)
    gap = abs(one.unit.convert(one.value, other.unit) - other.value) * other.unit.size
    return gap > max(steps) / (1 if Bound.ABOUT in (one.bound, other.bound) else 2)
