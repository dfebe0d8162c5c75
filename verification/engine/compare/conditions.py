"""An "if" that the source attaches to what will happen, and the claim leaves out."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.caveats import is_qualified, left_out
from verification.engine.compare.clauses import (
    differs_otherwise,
    first_clause,
    just_after_the_claim,
    last_clause,
    makes_the_claim,
    since_the_comma,
    states_the_claim,
)
from verification.engine.lexicon import caveats as lexicon
from verification.engine.words import any_of, cue, terms_of

_CLOSING = re.compile(
    "".join(rf"(?<!\b{word} )" for word in sorted(lexicon.NOT_BEFORE_A_CONDITION))
    + rf"\b{any_of(lexicon.CONDITIONS)}\b"
    r"|(?<=, )(?:pending|assuming|provided(?=\s(?:the|its)\b)|provid(?:ed|ing)(?=\s(?:it|they|we|he|she|there)\b))"
)
_OPENING = re.compile(
    rf"(?:^|(?<=, )|(?<=\bthat )|(?<=^But )){any_of(lexicon.OPENING_CONDITIONS)}\s[^,]+(?=,\s)",
    re.IGNORECASE,
)
_MODAL = re.compile(r"\b(?:will|would|can|could|shall|only|provided|providing|condition|conditional|as long as)\b")
_NO_CONDITION = re.compile(r"\w+\s(?:you|anyone|anything|(?:the\s)?(?:role|post|office))\b")
_WILL = cue(["will", "going to"])
_FORESEES = cue(["will", "would"])
_STILL_OPEN = cue(lexicon.STILL_OPEN)


def compare(case: Case) -> Iterator[Objection]:
    best = case.passages[0]
    if is_qualified(case.text) or not makes_the_claim(case, best.terms):
        return
    if condition := _closing(case, best.text) or _opening(case, best.text):
        yield case.omission(f"The source appears to make this depend on something: “{condition}”.", [best])


def _closing(case: Case, text: str) -> str | None:
    condition = just_after_the_claim(case, text, _CLOSING)
    if condition and _MODAL.search(since_the_comma(condition) + condition[0]):
        return left_out(case, text, condition.start())
    return None


def _opening(case: Case, text: str) -> str | None:
    """A claim may work the condition in: "Late payers will be fined", from "If drivers pay late"."""
    condition = _OPENING.search(text)
    is_sure = _WILL.search(case.text) and not _STILL_OPEN.search(case.text)
    if not condition or not is_sure or _NO_CONDITION.match(condition[0]):
        return None
    outcome = last_clause(text[: condition.start()]) + first_clause(text[condition.end() + 1 :])
    is_dropped = case.terms.isdisjoint(terms_of(condition[0])[-2:])
    is_over_the_claim = _FORESEES.search(outcome) and states_the_claim(case, f"{condition[0]} {outcome}")
    return condition[0] if is_dropped and is_over_the_claim and not differs_otherwise(case) else None
