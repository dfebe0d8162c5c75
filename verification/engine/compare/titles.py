"""Titles, each bound to its holder."""

import re
from collections.abc import Iterator

from verification.engine.analysis import analyse
from verification.engine.compare.case import SURE, Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.finding import Severity
from verification.engine.lexicon.people import TITLE_RANKS
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Title
from verification.engine.words import terms_of

_ONCE = re.compile(r"\b(?:once|formerly|served|at the time|(?:was|as)\s(?:(?:the|an?)\s)?\w+\s(?:of|for))\b")


def compare(case: Case) -> Iterator[Objection]:
    for claimed in case.said.titles:
        given = list(_titles_near(case, claimed))
        own = [(title, passage) for title, passage in given if _same_holder(claimed, title)]
        if objection := _standing_left_out(case, claimed, own):
            yield objection
        if not own or any(_includes(title.office, claimed.office) for title, _ in own) or not case.addressed:
            continue
        title, passage = own[0]
        edit = Edit(claimed.span, title.text.lower() if claimed.text.islower() else title.text, (passage,))
        # Two outlets may each give one of a person's two titles.
        held_by_another = case.is_cited and any(other.office == claimed.office for other, _ in given)
        same_line = _in_one_line(claimed.office, title.office)
        if (held_by_another or same_line or case.reading.contradiction > SURE) and case.support_for(edit) > SURE:
            yield case.misquotation(edit, Severity.MEDIUM)


def _standing_left_out(case: Case, claimed: Title, own: list[tuple[Title, Passage]]) -> Objection | None:
    """A former mayor is not the mayor, except in a claim about an earlier year."""
    same = [(title, passage) for title, passage in own if title.office == claimed.office]
    if claimed.standing or not same or any(title.standing in ("", "then") for title, _ in same):
        return None
    if any(date.year for date in case.said.dates) or _ONCE.search(case.text) or not case.supported:
        return None
    title, passage = same[0]
    given = title.text if title.standing == "elect" else f"{title.standing} {title.text}"
    explanation = f"The claim says “{claimed.text}”; the source appears to say “{given}”."
    return case.omission(explanation, [passage], (claimed.text, given))


def _titles_near(case: Case, claimed: Title) -> Iterator[tuple[Title, Passage]]:
    """The titles in the passages that mention the person or the office."""
    terms = (claimed.holder.words[-1].term, *terms_of(claimed.text))
    for passage in dict.fromkeys((*case.passages, *case.source.mentioning(terms))):
        for text in (passage.lead, passage.text):
            yield from ((title, passage) for title in analyse(text).titles)


def _same_holder(claimed: Title, given: Title) -> bool:
    return claimed.holder.words[-1].term == given.holder.words[-1].term


def _includes(given: str, claimed: str) -> bool:
    """An executive director may be called the director; a deputy director may not."""
    return given == claimed or (claimed in given.split() and given.split()[0] not in TITLE_RANKS)


def _in_one_line(one: str, other: str) -> bool:
    """People hold many titles, but nobody is both mayor and deputy mayor, and few are two kinds of chief."""
    return one.split()[-1] == other.split()[-1] or one.split()[0] == other.split()[0] == "chief"
