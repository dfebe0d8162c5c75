"""What only a party to a case says, or what the source was told and could not check."""

import re
from dataclasses import dataclass

from verification.engine.compare.case import NEARLY_ALL, ON_TOPIC, Case, Objection
from verification.engine.finding import Severity
from verification.engine.lexicon.cues import PARTIES, POLICE, PROCEDURES, UNCHECKED, VERDICTS
from verification.engine.lexicon.speech import ASSERTIONS
from verification.engine.parties import accusations_in
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, cue, terms_of

_TELLS = re.compile(rf"\b(?:{any_of(ASSERTIONS)}|[Aa]ccording to)\b")
_PARTY, _UNCHECKED, _VERDICT = cue(PARTIES), cue(UNCHECKED), cue(VERDICTS)
_PROCEDURE = re.compile(rf"\b{any_of(PROCEDURES)}\b")
_PARTY_SAYS = re.compile(
    rf"\b(?:according to (?:the |an? )?(?:\w+ )?{any_of(PARTIES)}|{any_of(PARTIES)} {any_of(ASSERTIONS)}"
    r"|(?:court|jury|jurors|magistrates|tribunal) (?:has |have )?(?:heard|(?:was|were|been) told)"
    r"(?=[.,]|$| that| how| on \w+day\.)"
    r"|alleged that|(?:settle|resolve) (?:\w+ )?(?:charges|claims|allegations) (?:by [\w ]{1,40}? )?that)\b",
    re.IGNORECASE,
)
_POLICE_SAY = re.compile(
    rf"\b(?:according to (?:the )?{any_of(POLICE)}|{any_of(POLICE)} {any_of(ASSERTIONS)})\b", re.IGNORECASE
)
_POINTS_BACK = re.compile(r"\b(?:this|claims?|accounts?|assertions?|allegations?)\b|(?:\sit|evidence)\.$")
_AN_ASIDE = re.compile(r"\b(?:who|whom|which)\s$")


@dataclass(frozen=True, slots=True)
class _Account:
    """`sign` marks the `terms` of a passage as one side's, and stands in `marked_in`."""

    terms: frozenset[str]
    sign: str
    marked_in: Passage


def one_sides_word(case: Case) -> Objection | None:
    accounts = {passage: account for passage in case.passages[:3] if (account := _account(case, passage))}
    if not accounts or case.share_in(accounts) < ON_TOPIC:
        return None
    is_repeated = case.supported or (case.share_in(accounts) >= NEARLY_ALL and not case.contradicted)
    if not is_repeated or not case.rests_on(*accounts):
        return None
    elsewhere = (passage.terms for passage in case.passages if passage not in accounts)
    theirs_alone = frozenset().union(*(account.terms for account in accounts.values())).difference(*elsewhere)
    if not any(word.term in theirs_alone and not word.text[0].isupper() for word in case.said.words):
        return None  # They only supply a name.
    passage, account = next(iter(accounts.items()))
    explanation = f"The claim states this as fact; the source appears to have only one side’s word: “{account.sign}”."
    return case.omission(explanation, [passage, account.marked_in], (None, account.sign), severity=Severity.HIGH)


def _account(case: Case, passage: Passage) -> _Account | None:
    if tells := _TELLS.search(passage.text):
        for near in case.source.around(passage, 0, 1):
            unchecked = _UNCHECKED.search(near.text) if near.block == passage.block else None
            if unchecked and (near.position == passage.position or _POINTS_BACK.search(near.text)):
                return _Account(covered_by(tells), unchecked[0], near)
    says = _PARTY_SAYS.search(passage.text) or _police_accuse(case, passage)
    if not says or _PARTY.search(case.text) or _PROCEDURE.search(case.text) or _is_decided(case):
        return None
    return _Account(covered_by(says), says[0], passage)


def _police_accuse(case: Case, passage: Passage) -> re.Match[str] | None:
    """Their word is good enough for a road closure, and not for a crime."""
    says = _POLICE_SAY.search(passage.text)
    return says if says and accusations_in(case.text) else None


def covered_by(credit: re.Match[str]) -> frozenset[str]:
    """The terms that a "said" vouches for: its aside, the sentence that it closes, or else what follows it."""
    before, after = credit.string[: credit.start()], credit.string[credit.end() :]
    if _AN_ASIDE.search(before):
        return frozenset(terms_of(after.partition(",")[0]))
    closes = "," in before and len(terms_of(after)) <= 2
    return frozenset(terms_of(before if closes else after))


def _is_decided(case: Case) -> bool:
    """A report of a verdict says so at its top, and the prosecution's account is then the court's."""
    opening = case.source.around(case.source[0], 0, 2)
    return any(_VERDICT.search(passage.text.replace("not guilty", "")) for passage in (*opening, *case.passages))
