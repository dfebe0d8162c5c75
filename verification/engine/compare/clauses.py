"""Whether a part of a sentence is the one that makes the claim."""

import re
from collections.abc import Collection

from verification.engine.clauses import CLAUSE_BREAK, first_part, last_part
from verification.engine.compare.case import ON_TOPIC, SAME_STATEMENT, Case
from verification.engine.words import terms_of

_ANOTHER_STATEMENT = re.compile(rf"{CLAUSE_BREAK.pattern}|:\s|\sand\s")
_ASIDE = re.compile(r",\s(?:(?:in\s)?which|who|whose|where|with|[a-z]+ed\s(?:in|by|at)|\d+(?=,))\b[^,]*,?")


def makes_the_claim(case: Case, terms: Collection[str], share: float = ON_TOPIC) -> bool:
    """What the title names, a sentence need not name again."""
    own = case.terms - case.source.title_terms.difference(terms) or case.terms
    return len(own.intersection(terms)) >= max(min(2, len(case.terms)), share * len(own))


def states_the_claim(case: Case, clause: str) -> bool:
    """The clause has most of the claim's words, and the claim one from the clause's second half."""
    terms = terms_of(clause)
    return makes_the_claim(case, terms, SAME_STATEMENT) and not case.terms.isdisjoint(terms[len(terms) // 2 :])


def differs_otherwise(case: Case) -> bool:
    """The model also finds a contradiction in a dropped "if" or "in principle", where no other word differs."""
    best = case.passages[0]
    is_the_same = case.terms <= best.terms and case.said.is_negated == best.said.is_negated
    return not is_the_same and case.contradicted


def first_clause(text: str) -> str:
    return first_part(_ASIDE.sub("", text), _ANOTHER_STATEMENT)


def last_clause(text: str) -> str:
    return last_part(_ASIDE.sub("", text), _ANOTHER_STATEMENT)


def ends_in_an_aside(text: str) -> bool:
    return any(aside.end() == len(text) for aside in _ASIDE.finditer(text))


def just_after_the_claim(case: Case, text: str, pattern: re.Pattern[str]) -> re.Match[str] | None:
    match = pattern.search(text)
    return match if match and makes_the_claim(case, terms_of(since_the_comma(match))) else None


def since_the_comma(match: re.Match[str]) -> str:
    return match.string[: match.start()].rstrip(", ").rpartition(", ")[2] + " "
