"""Something said of all, where the source says it of some."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.words import term_of

_ALL = re.compile(
    r"(?<!\bnot\s)(?<!\balmost\s)(?<!\bnearly\s)\b(?:any|all|every)\s(?:of\s)?(?:the\s)?(?:[\d,]+\s)?(?P<noun>[a-z]+)",
    re.IGNORECASE,
)
_SOME = re.compile(r"(?<!\ball\s)\b(?:eligible|qualifying|selected|certain|some)\s(?P<noun>[a-z]+)", re.IGNORECASE)
_MINORITY_STAKE = re.compile(r"\ba\s(?:minority|[1-4]?\d(?:\.\d+)?\s?(?:%|per\s?cent))\sstake\sin\s(?P<firm>[A-Z]\w+)")
_THE_REST = re.compile(r"\b(?:already|rest|remaining|remainder)\b")
_A_PART = re.compile(r"\b(?:stake|shares?|stock)\b")


def compare(case: Case) -> Iterator[Objection]:
    yield from _all_for_some(case)
    yield from _whole_for_a_stake(case)


def _whole_for_a_stake(case: Case) -> Iterator[Objection]:
    best = case.passages[0]
    stake = _MINORITY_STAKE.search(best.text)
    bought = stake and re.search(
        rf"\b(?:bought|acquired|owns|took over|sold|buy|acquire)\s{stake['firm']}\b", case.text
    )
    if (
        stake
        and bought
        and not _A_PART.search(case.text)
        and not _THE_REST.search(best.text)
        and case.supported
        and case.rests_on(best)
    ):
        explanation = f"The claim says “{bought[0]}”; the source appears to say only “{stake[0]}”."
        yield case.omission(explanation, [best], (bought[0], stake[0]))


def _all_for_some(case: Case) -> Iterator[Objection]:
    claimed = _ALL.search(case.text)
    noun = term_of(claimed["noun"]) if claimed else ""
    if not claimed or not noun or not case.supported or _over(noun, _ALL, case.premise):
        return
    for passage in case.passages[:2]:
        if (given := _over(noun, _SOME, passage.text)) and case.rests_on(passage):
            explanation = f"The claim says “{claimed[0]}”; the source appears to say only “{given}”."
            yield case.omission(explanation, [passage], (claimed[0], given))
            return


def _over(noun: str, quantifier: re.Pattern[str], text: str) -> str | None:
    return next((match[0] for match in quantifier.finditer(text) if term_of(match["noun"]) == noun), None)
