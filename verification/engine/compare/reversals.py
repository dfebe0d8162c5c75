"""A share turned round: "half of smokers are men", where the source has "half of men are smokers"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.claims import grammar
from verification.engine.clauses import PHRASE_BREAK, first_part
from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.counterparts import given_once
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.values.units import PERCENT
from verification.engine.words import terms_of

_OF = re.compile(r",?\sof\s")
# For a share whose verb no list holds.
_OF_A_GROUP = re.compile(r"\sof\s(?P<base>\w+)\s(?:in\s(?:the\s)?\w+\s)?(?P<trait>.+)")
_ASIDE = re.compile(r",\s\d[\d,]*(?:\s\w+){0,3},(?=\s)")
_MAKES_UP = re.compile(
    r"\b(?:account(?:s|ed|ing)?\sfor|(?:makes?|made|making)\sup|represent(?:s|ed)?)\s(?:(?!\bbut\b)[^;])*$"
)
_POSSESSIVE = re.compile(r"(?:its|their|his|her|our)\s")
_RELATIVES = ("who", "that", "which")


@dataclass(frozen=True, slots=True)
class _Share:
    """`base` is the group that it is a share of, and `trait` what is said of that share."""

    base: str
    trait: str

    def takes_its_base_from(self, other: "_Share") -> bool:
        return not set(terms_of(self.base)).difference(terms_of(other.base)).isdisjoint(terms_of(other.trait))


def compare(case: Case) -> Iterator[Objection]:
    for ours, theirs, passage in given_once(case):
        if bases := reversed_bases(case, ours, theirs, passage):
            explanation = (
                f"The claim gives “{ours.text}” as a share of “{bases[0]}”; "
                f"the source appears to give it as a share of “{bases[1]}”."
            )
            kind = DeviationType.MISQUOTATION
            yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, [passage], values=bases)
        elif bases := _other_bases(case, ours, theirs, passage):
            explanation = f"The claim has a share of “{bases[0]}”; the source appears to have one of “{bases[1]}”."
            yield case.unsupported(Stance.NUANCE, explanation, [passage], bases)


def _other_bases(case: Case, ours: Figure, theirs: Figure, passage: Passage) -> tuple[str, str] | None:
    """In other words, the model misses the turn. Asked directly, it knows that smokers are those who use tobacco."""
    if not ours.unit == theirs.unit == PERCENT or passage.is_row or not case.supported:
        return None
    group = _OF_A_GROUP.match(passage.text, theirs.span.end)
    claimed = _read(ours, case.text, "")
    given = _read(theirs, passage.text, "") or (group and _Share(group["base"], _first_clause(group["trait"])))
    if not (claimed and given and terms_of(claimed.base)) or set(terms_of(claimed.base)) & set(terms_of(given.base)):
        return None
    is_base, is_trait = (
        case.reader.entailment(f"They {words}.", f"They are {claimed.base}.")
        for words in (f"are {given.base}", given.trait)
    )
    return (claimed.base, given.base) if is_trait > is_base and is_base < LIKELY else None


def reversed_bases(case: Case, ours: Figure, theirs: Figure, passage: Passage) -> tuple[str, str] | None:
    """The two groups, if each text's share is of what the other says about its own."""
    if not ours.unit == theirs.unit == PERCENT or passage.is_row:
        return None
    lead_in = case.source[passage.position - 1].text if passage.leans_back else ""
    claimed, given = _read(ours, case.text, ""), _read(theirs, passage.text, lead_in)
    if claimed and given and claimed.takes_its_base_from(given) and given.takes_its_base_from(claimed):
        return claimed.base, given.base
    return None


def _read(share: Figure, text: str, lead_in: str) -> _Share | None:
    before, after = text[: share.span.start], text[share.span.end :]
    link = _OF.match(after)
    if not link and " in " not in share.text:
        return _with_its_base_first(before, _first_clause(after.lstrip(", ")))
    rest = _first_clause(_ASIDE.sub("", after[link.end() if link else 1 :]))
    if _MAKES_UP.search(before):
        return _Share(rest, f"{lead_in} {before}")
    # In "Norway sends 40% of its exports to Germany" both the base and the trait are in two places.
    verb = None if _POSSESSIVE.match(rest) else _main_verb(rest)
    return None if verb is None else _Share(rest[:verb].strip(), rest[verb:])


def _with_its_base_first(before: str, after: str) -> _Share | None:
    """As in "Of the smokers, 40% were men"."""
    is_a_subject = any(grammar.is_auxiliary(word) or grammar.is_past(word) for word in analyse(after).tokens[:1])
    if is_a_subject and "of" in before.lower().split():
        return _Share(before.strip(", ").removesuffix(", or"), after)
    return None


def _first_clause(text: str) -> str:
    return first_part(text, PHRASE_BREAK).rstrip(" .!?")


def _main_verb(clause: str) -> int | None:
    """Where it starts. An auxiliary goes before a verb that may only describe: "people injured in May were"."""
    tokens = analyse(clause).tokens
    verbs = [tokens[at] for at in grammar.finite_verbs(tokens) if tokens[at - 1].word not in _RELATIVES]
    verb = next(filter(grammar.is_auxiliary, verbs), next(iter(verbs), None))
    return verb.span.start if verb else None
