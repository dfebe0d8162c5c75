"""Who a quotation is put in the mouth of."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import SURE, Case, Edit, Objection
from verification.engine.compare.quotations import find_verbatim
from verification.engine.document import Span
from verification.engine.finding import Severity
from verification.engine.lexicon.people import PARTS_PLAYED, TITLES
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name, find_names, find_titles
from verification.engine.values.quotations import SPEECH, find_quotations
from verification.engine.words import any_of, fold, replaced, terms_of

_UP_TO_VERB = re.compile(r"(?:,[^,]{1,80},|,)?\s(?:(?:who|has|had|also|later|then)\s)?")
_FROM_VERB = re.compile(r"\s(?:[\w.'’-]+,?\s){0,4}")
_OFFICE = re.compile(rf"\b[Tt]he\s(?:[\w'’]+\s){{0,3}}?{any_of(TITLES)}(?=\s{SPEECH.pattern})")
_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he)\s$")


def compare(case: Case) -> Iterator[Objection]:
    spoken = [quotation for quotation in find_quotations(case.text) if not quotation.is_title]
    claimed = (_speaker_in(case.text) or _office_in(case.text)) if spoken else None
    found = find_verbatim(case, max(spoken, key=lambda quotation: len(quotation.words))) if claimed else None
    if not claimed or not found:
        return
    passage = found.passages[0]
    speaker, attribution = _speaker_of(case, passage)
    if (
        not speaker
        or set(terms_of(_unquoted(case.wording))) & speaker.terms
        or claimed.terms & set(terms_of(attribution))
    ):
        return
    if not _are_two_people(case, claimed, speaker, passage):
        return
    edit = Edit(
        claimed.span, speaker.text, (passage,), working="The words are in the source, but from another speaker."
    )
    if passage.speaker or not case.supported or case.support_for(edit) > max(SURE, case.reading.entailment):
        yield case.misquotation(edit, Severity.HIGH, fixable=not find_titles(case.text))


def _are_two_people(case: Case, claimed: Name, speaker: Name, passage: Passage) -> bool:
    """A name and a title may well be one person, unless the source shows otherwise."""
    if not speaker.words:
        return not _speaks_in(claimed, passage) and any(_speaks_in(claimed, other) for other in case.source)
    return bool(claimed.words) or (not case.supported and _titled(case, passage, speaker))


def _speaks_in(person: Name, passage: Passage) -> bool:
    terms = {person.words[-1].term} if person.words else set(terms_of(person.text))
    return terms <= set(terms_of(passage.speaker or ""))


def _titled(case: Case, passage: Passage, speaker: Name) -> bool:
    """Whether the source gives the speaker a title, in this sentence or the one before."""
    titles = (title for near in case.source.around(passage, 1, 0) for title in find_titles(_unquoted(near.text)))
    return any(title.holder.terms & speaker.terms for title in titles)


def _speaker_of(case: Case, passage: Passage) -> tuple[Name | None, str]:
    """The speaker of a passage, and the words that name them."""
    if passage.speaker:
        names = (name for name in find_names(passage.speaker) if fold(name.words[-1].text) not in PARTS_PLAYED)
        return next(names, Name(passage.speaker, Span(0, len(passage.speaker)), ())), passage.speaker
    text = _unquoted(passage.text)
    if speaker := _speaker_in(passage.text):
        return speaker, speaker.text if len(SPEECH.findall(text)) == 1 else text
    if passage.position and any(_PRONOUN.search(text[: verb.start()][-5:]) for verb in SPEECH.finditer(text)):
        before = _unquoted(case.source[passage.position - 1].text)
        return next((name for name in find_names(before) if not name.doubtful), None), before
    return None, ""


def _speaker_in(text: str) -> Name | None:
    """The name before a verb of speech, or after one that follows the quotation."""
    text = _unquoted(text)
    names = find_names(text)
    for verb in SPEECH.finditer(text):
        before = (name for name in names if _UP_TO_VERB.fullmatch(text, name.span.end, verb.start()))
        after = (name for name in names if _FROM_VERB.fullmatch(text, verb.end(), name.span.start))
        inverted = text[: verb.start()].rstrip(" ,.").endswith(('"', "”", "’", "'"))
        if speaker := next(after if inverted else before, None):
            return speaker
    return None


def _office_in(text: str) -> Name | None:
    """A speaker given only by title, as a name with no words."""
    office = _OFFICE.search(_unquoted(text))
    return Name(office[0], Span(*office.span()), ()) if office else None


def _unquoted(text: str) -> str:
    for quotation in find_quotations(text):
        text = replaced(text, quotation.span, " " * len(quotation.text))
    return text
