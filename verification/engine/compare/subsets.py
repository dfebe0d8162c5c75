"""A share or an average that the source gives for part of a group, stated for the whole."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import LIKELY, SURE, Case, Edit, Objection
from verification.engine.compare.counterparts import clause_of, given_once
from verification.engine.compare.rows import TOTAL_ROW
from verification.engine.compare.trends import table_of
from verification.engine.document import BlockKind
from verification.engine.finding import Severity
from verification.engine.lexicon.caveats import SURVEYED
from verification.engine.lexicon.groups import SUBSETS, WHICH_ONES
from verification.engine.lexicon.numbers import AVERAGES
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.words import any_of, cue, find_words, term_of, terms_of

_AVERAGE = cue(AVERAGES, ["median"])
_PLURAL = "[a-z]+s|women|men|children"
_REST = r"(?:\s(?!(?:is|are|was|were|has|have|had|said|say|rose|fell)\b)[\w$£€'’-]+(?:,\d+)*){1,6}"
_LIMITS = (
    re.compile(rf"\b(?P<limit>(?!Newly|newly){any_of(SUBSETS)}|newly\s\w+)\s(?P<group>[a-z]+)", re.IGNORECASE),
    re.compile(
        rf"\b(?:[Aa]mong|[Oo]f|[Ff]or)\s(?:the\s)?(?P<group>those|people|{_PLURAL})\s"
        rf"(?P<limit>{any_of(WHICH_ONES)}{_REST})"
    ),
    re.compile(r"^(?:Among|On|In|At|For)\s(?P<limit>[a-z-]+ed)\s(?P<group>[a-z]+s)(?=,)"),
)
_ALL_WHO_WERE_ASKED = re.compile(rf"(?:who|that)\s(?:\w+\s){{0,2}}{any_of(SURVEYED)}\b")
_WHICH_ONES = cue(WHICH_ONES)
_OF_A_WHOLE_GROUP = re.compile(
    rf"\sof\s(?:the\s|all\s)?(?:[A-Z]\S*\s)*(?:{_PLURAL}|people|staff)\b(?!\s{any_of(WHICH_ONES)}\b)"
)


def compare(case: Case) -> Iterator[Objection]:
    for given in given_once(case):
        if case.supported and (objection := _row_for_total(case, *given) or _limit(case, *given)):
            yield objection
            return


def _limit(case: Case, ours: Figure, theirs: Figure, passage: Passage) -> Objection | None:
    """Forty rural schools are forty schools, so a count needs no limit."""
    is_a_share = theirs.unit.family in ("percent", "rate")
    if not (is_a_share or theirs.per or _AVERAGE.search(f"{passage.lead} {passage.text}")):
        return None
    texts = [clause_of(theirs, passage), "" if passage.speaker else passage.lead]
    for match in (match for text in texts for pattern in _LIMITS for match in pattern.finditer(text)):
        group = match.string[min(match.start("limit"), match.start("group")) : match.end()]
        is_of_anyone = match["group"] in ("those", "people") and _OF_A_WHOLE_GROUP.match(case.text, ours.span.end)
        is_of_the_whole = is_of_anyone or _names_the_whole(case, match["group"], passage)
        if is_of_the_whole and not _keeps(case, match["limit"], group):
            explanation = f"The source appears to give “{theirs.text}” only for “{group}”."
            return case.omission(explanation, [passage], (None, group), severity=Severity.HIGH)
    return None


def _names_the_whole(case: Case, group: str, passage: Passage) -> bool:
    """A claim that describes the group in words of its own may well mean the same part of it."""
    words = find_words(case.text)
    place = next((at for at, word in enumerate(words) if word.term and word.term == term_of(group)), None)
    if place is None:
        return False
    before = words[place - 1] if place else None
    is_described = before and before.text.endswith("ed") and before.text.islower() and before.text not in passage.text
    return not is_described and not _WHICH_ONES.match(case.text, words[place].span.end + 1)


def _keeps(case: Case, limit: str, group: str) -> bool:
    """Whether the claim has the limit, in the source's words or in its own."""
    terms = set(terms_of(limit))
    if len(terms & case.terms) * 2 >= len(terms) or _ALL_WHO_WERE_ASKED.match(limit):
        return True
    return case.reader.entailment(case.text, f"This is about {group}.") > LIKELY


def _row_for_total(case: Case, ours: Figure, theirs: Figure, row: Passage) -> Objection | None:
    """A cell from a row that the claim does not name, where the table's total fits the claim's words."""
    label = row.text.rpartition(": ")[0]
    if row.block.kind is not BlockKind.TABLE_ROW or not label or case.terms.intersection(terms_of(label)):
        return None
    totals = [other for other in table_of(case, row) if TOTAL_ROW.match(other.text)]
    from_the_right = row.figures.index(theirs) - len(row.figures)
    if len(totals) != 1 or totals[0].position == row.position or len(totals[0].figures) < -from_the_right:
        return None
    working = f"It gives {theirs.text} only for “{label}”."
    edit = Edit(ours.span, totals[0].figures[from_the_right].text, (totals[0], row), working=working)
    if case.support_for(edit) <= SURE or _keeps(case, label, label):
        return None
    return case.misquotation(edit, Severity.HIGH)
