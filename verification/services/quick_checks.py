"""One claim against a few pages, with nothing stored unless it is made into a story."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import StringIO

from verification.engine.claims import read_statement
from verification.engine.document import Span
from verification.engine.finding import Finding, Stance
from verification.engine.judge import Passages
from verification.engine.keywords import ratio
from verification.pipeline.citations import checked_urls
from verification.pipeline.examine import Backup, Examination
from verification.pipeline.keywords import MOST_URLS, SHORTEST_CLAIM, SearchedPage, check_keywords
from verification.pipeline.shapes.tools import KeywordTally
from verification.pipeline.sources import Source
from verification.pipeline.statements import checked_statement
from verification.services.drafts import Draft, draft_from_file
from verification.services.shared_tools import toolkit

CONTEXT_CHARACTERS = 70


@dataclass(frozen=True)
class InContext:
    before: str
    keyword: str
    after: str


@dataclass(frozen=True)
class CheckedPage:
    url: str
    source: Source
    keywords: list[InContext]
    ratio: float
    finding: Finding | None


@dataclass(frozen=True)
class QuickCheck:
    """Without keywords there is no `tally`."""

    tally: KeywordTally | None
    pages: list[CheckedPage]

    @property
    def stances(self) -> list[tuple[Stance, int]]:
        """How many pages take each stance."""
        counts = Counter(page.finding.stance for page in self.pages if page.finding)
        return [(stance, counts[stance]) for stance in Stance if counts[stance]]


def run_check(claim: str, urls: Sequence[str], keywords: Sequence[str]) -> QuickCheck:
    reader = toolkit().reader
    if not keywords:
        claim, urls = (
            checked_statement(claim, shortest=SHORTEST_CLAIM),
            checked_urls(urls, most=MOST_URLS, field="urls"),
        )
        read = zip(urls, reader.read_all(urls), strict=True)
        return QuickCheck(None, [_checked(claim, SearchedPage(url, source, ()), ()) for url, source in read])
    check = check_keywords(reader, claim, urls, keywords)
    return QuickCheck(check.result().verdict, [_checked(check.claim, page, keywords) for page in check.pages])


def draft_from_check(claim: str, urls: Sequence[str], keywords: Sequence[str]) -> Draft:
    """A list of one claim, which keeps its sources and keywords."""
    row = [" ".join(claim.split()), " ".join(checked_urls(urls, most=MOST_URLS, field="urls")), "; ".join(keywords)]
    table = StringIO()
    csv.writer(table).writerows([["claim", "sources", "keywords"], row])
    return draft_from_file("claim.csv", table.getvalue().encode(), "text/csv; charset=utf-8")


def _checked(claim: str, page: SearchedPage, keywords: Sequence[str]) -> CheckedPage:
    found = [_in_context(page.source.document.text, match.span) for match in page.matches]
    return CheckedPage(page.url, page.source, found, ratio(len(found), len(keywords) or 1), _finding(claim, page))


def _finding(claim: str, page: SearchedPage) -> Finding | None:
    if page.source.failure:
        return None
    cited = Backup(page.source.profile, Passages(page.source.document), cited=True)
    return Examination(toolkit().judge, read_statement(claim), [cited]).evidence()[0].finding


def _in_context(text: str, span: Span) -> InContext:
    """The context begins and ends with whole words."""
    before, after = text[: span.start], text[span.end :]
    if len(before) > CONTEXT_CHARACTERS:
        before = "…" + before[-CONTEXT_CHARACTERS:].split(" ", 1)[-1]
    if len(after) > CONTEXT_CHARACTERS:
        after = after[:CONTEXT_CHARACTERS].rsplit(" ", 1)[0] + "…"
    return InContext(before, span.of(text), after)
