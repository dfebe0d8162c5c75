"""A share or an average that the source gives for part of a group, stated for the whole."""

import re
from collections.abc import Iterator

from verification.engine.analysis import analyse
from verification.engine.compare.case import LIKELY, SURE, Case, Objection
from verification.engine.compare.cells import totals_of
from verification.engine.compare.counterparts import clause_of, given_once
from verification.engine.compare.edits import Edit
from verification.engine.finding import Severity
from verification.engine.lexicon.caveats import SURVEYED
from verification.engine.lexicon.groups import SUBSETS, WHICH_ONES
from verification.engine.lexicon.numbers import AVERAGES
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.words import any_of, cue, term_of, terms_of

_AVERAGE = cue(AVERAGES)
_ANYONE = ("those", "people", "respondents")
_PLURAL = "[a-z]+s|women|men|children|people|staff"
_WHICH = rf"(?:{any_of(WHICH_ONES)}\b|(?:under|over)(?=\s\d))"
_REST = r"(?:\s(?!(?:is|are|was|were|has|have|had|said|say|rose|fell)\b)[\w$£€'’-]+(?:,\d+)*){1,6}"
_LIMITS = (
    re.compile(
        rf"\b(?P<limit>(?!Newly|newly){any_of(SUBSETS)}|newly\s(?!released|published)\w+)\s(?P<group>[a-z]+)",
        re.IGNORECASE,
    ),
    re.compile(
        rf"\b(?:[Aa]mong|[Oo]f|[Ff]or)\s(?:the\s)?(?:[\d,]+\s)?(?P<group>those|{_PLURAL})\s"
        rf"(?P<limit>{_WHICH}{_REST})"
    ),
    re.compile(
        r"\b(?P<group>\w+)\s(?P<limit>per\s(?:capita|head|person|pupil|unit of \w+))(?=\s(?:[a-z]+ed|rose|fell|grew)\b)"
    ),
    re.compile(r"^(?:Among|On|In|At|For)\s(?P<limit>[a-z-]+ed)\s(?P<group>[a-z]+s)(?=,)"),
)
_ALL_WHO_WERE_ASKED = re.compile(rf"(?:who|that)\s(?:\w+\s){{0,2}}{any_of(SURVEYED)}\b")
_ONE_THING = re.compile(r"(?:\b(?:[Aa]n?|[Tt]he|its)|['’]s)\s$")
_LINK = re.compile(r"\s(?:of|among|for|in)\s(?:[\w'’]+\s){0,2}")
_DESCRIBES = re.compile(rf"[a-z]+ed|{any_of(SUBSETS)}")
_WHICH_ONES = re.compile(_WHICH)
_OF_A_WHOLE_GROUP = re.compile(rf"\sof\s(?:the\s|all\s)?(?:[A-Z]\S*\s)*(?:{_PLURAL})\b(?!\s{_WHICH})")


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
        is_of_anyone = match["group"] in _ANYONE and _is_of_a_whole_group(case.text, ours)
        is_of_the_whole = is_of_anyone or _names_the_whole(case, match["group"], passage)
        if is_of_the_whole and _is_what_it_measures(match, theirs) and not _keeps(case, match["limit"], group):
            group = _up_to_the_claim(case, group)
            explanation = f"The source appears to give “{theirs.text}” only for “{group}”."
            return case.omission(explanation, [passage], (None, group), severity=Severity.HIGH)
    return None


def _is_of_a_whole_group(claim: str, share: Figure) -> bool:
    if claim.startswith(" of ", share.span.end):
        return bool(_OF_A_WHOLE_GROUP.match(claim, share.span.end))
    return "among " not in claim.lower()


def _is_what_it_measures(group: re.Match[str], figure: Figure) -> bool:
    """Not "the private firm", which is one thing, nor the "online sales" that a figure is said to be driven by."""
    before = group.string[: min(group.start("limit"), group.start("group"))]
    if _ONE_THING.search(before) and not re.fullmatch(_PLURAL, group["group"]):
        return False
    if terms_of(group.string).count(term_of(group["group"])) > 1:
        return False  # The whole is named as well.
    _, follows_it, link = before.partition(figure.text)
    return not follows_it or bool(_LINK.fullmatch(link))


def _names_the_whole(case: Case, group: str, passage: Passage) -> bool:
    """A claim that describes the group in words of its own may well mean the same part of it."""
    words = case.said.words
    place = next((at for at, word in enumerate(words) if word.term and word.term == term_of(group)), None)
    if place and words[place].text[0].isupper():
        return False  # "Bellwether County" is one of them.
    if place is None:
        return False
    before = words[place - 1].text if place else ""
    is_described = before not in passage.text and _DESCRIBES.fullmatch(before)
    return not is_described and not _WHICH_ONES.match(case.text, words[place].span.end + 1)


def _up_to_the_claim(case: Case, group: str) -> str:
    """ "Tenants who sued won their case" is cut where the claim's own words resume."""
    resumes = next((word for word in analyse(group).words[3:] if word.term in case.terms), None)
    return group[: resumes.span.start].rstrip() if resumes else group


def _keeps(case: Case, limit: str, group: str) -> bool:
    """Whether the claim has the limit, in the source's words or in its own."""
    terms = terms_of(limit)
    # A clause runs on into what is said of the group, so only its first word and its numbers surely belong to it.
    if (
        not terms
        or case.terms.intersection((terms[0], *filter(str.isdigit, terms)))
        or _ALL_WHO_WERE_ASKED.match(limit)
    ):
        return True
    return case.reader.entailment(case.text, f"This is about {group}.") > LIKELY


def _row_for_total(case: Case, ours: Figure, theirs: Figure, row: Passage) -> Objection | None:
    """A cell from a row that the claim does not name, where the table's total fits the claim's words."""
    if not (label := row.label) or case.terms.intersection(terms_of(label)):
        return None
    totals = totals_of(case, row)
    from_the_right = row.figures.index(theirs) - len(row.figures)
    if len(totals) != 1 or totals[0].position == row.position or len(totals[0].figures) < -from_the_right:
        return None
    working = f"It gives {theirs.text} only for “{label}”."
    edit = Edit(ours.span, totals[0].figures[from_the_right].text, (totals[0], row), working=working)
    if case.support_for(edit) <= SURE or _keeps(case, label, label):
        return None
    return case.misquotation(edit, Severity.HIGH)
