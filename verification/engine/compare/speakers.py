"""Who a quotation is put in the mouth of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.compare.case import SURE, Case, Edit, Objection
from verification.engine.compare.quotations import find_verbatim
from verification.engine.document import Span
from verification.engine.finding import Severity, Stance
from verification.engine.lexicon.people import PARTS_PLAYED, TITLES
from verification.engine.lexicon.syntax import PREPOSITIONS
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name
from verification.engine.values.quotations import SPEECH
from verification.engine.words import any_of, fold, replaced, terms_of

PRONOUN_REACH = 3
LONGEST_RUN_UP = 12
_DASHES = ("—", "–", "-")
_HONORIFIC = re.compile(r"\b(?:Mr|Mrs|Ms|Dr)\.?\s[A-Z]")
_UP_TO_VERB = re.compile(r"(?:,[^,]{1,80},|,)?\s(?:(?:who|has|had|also|later|then)\s)?")
_FROM_VERB = re.compile(r"\s(?:[\w.'’-]+,?\s){0,4}")
_DESCRIBES = re.compile(r"(?:['’]s?)?(?:\s[\w-]+){0,2}\s")
_OFFICE = re.compile(rf"\b[Tt]he\s(?:[\w'’]+\s){{0,3}}?{any_of(TITLES)}(?=\s{SPEECH.pattern})")
_SOMEONES = re.compile(r"(?:His|Her)\s")
_ANY_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b")
_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he)\s$")


@dataclass(frozen=True, slots=True)
class _Quoted:
    """A quotation that the source has. The claim gives it to `claimed`, and the source's `credit` to `speaker`."""

    words: str
    claimed: Name
    speaker: Name
    credit: str
    passage: Passage


def restate(case: Case) -> Case:
    """The model loses track of who "she" is, so it is told whose words a quotation is."""
    quoted = _quoted(case)
    if not quoted or case.supported or quoted.passage.speaker or _speaker_in(quoted.passage.text):
        return case
    if quoted.speaker.terms.isdisjoint(quoted.claimed.terms) or not _is_plain_who(case, quoted):
        return case
    return case.aided(f'{quoted.speaker.text} said: "{quoted.words}"', quoted.passage, working="")


def compare(case: Case) -> Iterator[Objection]:
    yield from list(_another_speaker(case)) or _speaker_not_shown(case)


def _speaker_not_shown(case: Case) -> Iterator[Objection]:
    """The model gives a quotation with no name beside it to anyone whom it has read of."""
    claimed = _speaker_in(case.text)
    if not (claimed and case.confirmable and (found := _longest_verbatim(case))):
        return
    _, passage = found
    if any(word.lower() in PREPOSITIONS for word in case.text[: claimed.span.start].split()[-1:]):
        return  # In "He spoke in Kelby, saying", Kelby is no speaker.
    if passage.speaker or _speaker_in(passage.text) or not passage.said.quotations:
        return
    credits = (p for p in case.source.around(passage, 0, 2) if p.block == passage.block or p.text.startswith(_DASHES))
    for near in (*credits, *reversed(case.source.around(passage, LONGEST_RUN_UP, 0)[:-1])):
        text = _unquoted(near.text)
        if not claimed.terms.isdisjoint(terms_of(text)) or _office_in(text):
            return
        if near.position < passage.position and _is_about_a_person(text):
            explanation = f"The source has the words, but does not appear to give them to “{claimed.text}”."
            yield case.unsupported(Stance.SILENT, explanation, [passage], (claimed.text, None), span=claimed.span)
            return


def _is_about_a_person(text: str) -> bool:
    """One who is named, and is not just the listener in "he told the mayor, Ann Voss"."""
    if _is_said_by_a_pronoun(text):
        return False
    said = analyse(text)
    opens_with_a_name = any(not name.span.start and len(name.words) > 1 for name in said.names)
    return bool(opens_with_a_name or said.titles or _HONORIFIC.search(text) or _speaker_in(text))


def _is_said_by_a_pronoun(text: str) -> bool:
    return any(_PRONOUN.search(text[: verb.start()][-5:]) for verb in SPEECH.finditer(text))


def _another_speaker(case: Case) -> Iterator[Objection]:
    if not (quoted := _quoted(case)):
        return
    claimed, speaker, passage = quoted.claimed, quoted.speaker, quoted.passage
    is_named = set(terms_of(_unquoted(case.wording))) & speaker.terms or claimed.terms & set(terms_of(quoted.credit))
    if is_named or not _are_two_people(case, claimed, speaker, passage):
        return
    lead_in = [near for near in case.source.around(passage, 2, 0) if near.block == passage.block and not near.speaker]
    working = "The words are in the source, but from another speaker."
    edit = Edit(claimed.span, speaker.text, tuple(dict.fromkeys((passage, *lead_in))), working=working)
    paragraph = passage.block.span.of(case.source.document.text)
    is_elsewhere = claimed.words and claimed.terms.isdisjoint(terms_of(paragraph))
    bar = SURE if is_elsewhere else max(SURE, case.reading.entailment)
    if passage.speaker or not case.supported or case.support_for(edit) > bar:
        yield case.misquotation(edit, Severity.HIGH, fixable=not case.said.titles)


def _quoted(case: Case) -> _Quoted | None:
    claimed = _speaker_in(case.text) or _office_in(case.text)
    if not (claimed and (found := _longest_verbatim(case))):
        return None
    words, passage = found
    speaker, credit = _speaker_of(case, passage)
    return _Quoted(words, claimed, speaker, credit, passage) if speaker else None


def _longest_verbatim(case: Case) -> tuple[str, Passage] | None:
    """The claim's longest quotation, and where the source begins it."""
    spoken = (quotation for quotation in case.said.quotations if not quotation.is_title)
    longest = max(spoken, key=lambda quotation: len(quotation.words), default=None)
    found = find_verbatim(case, longest) if longest else None
    return (longest.text, found.passages[0]) if longest and found else None


def _is_plain_who(case: Case, quoted: _Quoted) -> bool:
    """Not so with a second person about: another name, "her coach", a questioner, or "a lawyer for Ann Voss"."""
    before = case.source.around(quoted.passage, PRONOUN_REACH, 0)[:-1]
    since = [passage for passage in before if passage.position >= _last_to_name(quoted.speaker, before)]
    if any(_SOMEONES.match(passage.text) or passage.said.quotations for passage in since):
        return False
    others = (name for name in analyse(quoted.credit).names if len(name.words) > 1 and name.text != quoted.speaker.text)
    name = re.escape(quoted.speaker.text)
    in_passing = rf"\b(?:for|of|to|with|by|against)\s(?:\w+\s)?{name}|{name}(?:['’]s|(?<=['’]s))"
    return not any(others) and not re.search(in_passing, quoted.credit)


def _last_to_name(person: Name, passages: list[Passage]) -> int:
    return max((passage.position for passage in passages if person.terms <= passage.terms), default=0)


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
    titles = (title for near in case.source.around(passage, 1, 0) for title in analyse(_unquoted(near.text)).titles)
    return any(title.holder.terms & speaker.terms for title in titles)


def _speaker_of(case: Case, passage: Passage) -> tuple[Name | None, str]:
    """The speaker of a passage, and the words that name them."""
    if passage.speaker and not (passage.said.quotations and _speaker_in(passage.text)):
        names = (name for name in analyse(passage.speaker).names if fold(name.words[-1].text) not in PARTS_PLAYED)
        return next(names, Name(passage.speaker, Span(0, len(passage.speaker)), ())), passage.speaker
    text = _unquoted(passage.text)
    if speaker := _speaker_in(passage.text):
        return speaker, speaker.text if len(SPEECH.findall(text)) == 1 else text
    previous = case.source.around(passage, 1, 0)[0]
    if previous.position < passage.position and previous.block == passage.block and _runs_on(previous, passage):
        return _speaker_of(case, previous)
    if passage.position and _is_said_by_a_pronoun(text):
        return _last_named(case, passage)
    return None, ""


def _last_named(case: Case, passage: Passage) -> tuple[Name | None, str]:
    """Whom "she" stands for: the name in the sentence before, or before a run of sentences that are about her."""
    for earlier in reversed(case.source.around(passage, PRONOUN_REACH, 0)[:-1]):
        text = _unquoted(earlier.text)
        name = next((name for name in analyse(text).names if not name.doubtful), None)
        if name or not _ANY_PRONOUN.search(text):
            return name, text
    return None, ""


def _runs_on(first: Passage, second: Passage) -> bool:
    """A quotation that stands alone after "she said" is still hers."""
    is_attributed = first.said.quotations and SPEECH.search(_unquoted(first.text))
    return bool(is_attributed) and not terms_of(_unquoted(second.text))


def _speaker_in(text: str) -> Name | None:
    """The name before a verb of speech, or after one that follows the quotation."""
    text = _unquoted(text)
    names = analyse(text).names
    for verb in SPEECH.finditer(text):
        before = (name for name in names if _UP_TO_VERB.fullmatch(text, name.span.end, verb.start()))
        after = (name for name in names if _FROM_VERB.fullmatch(text, verb.end(), name.span.start))
        inverted = text[: verb.start()].rstrip(" ,.").endswith(('"', "”", "’", "'"))
        if speaker := next(after if inverted else before, None):
            return _head_of(speaker, text) if inverted else speaker
    return None


def _head_of(name: Name, text: str) -> Name:
    """In "Acme spokeswoman Ann Voss", the first name only describes the last."""
    for title in analyse(text).titles:
        between = _DESCRIBES.fullmatch(text, name.span.end, title.span.start)
        if between and PREPOSITIONS.isdisjoint(between[0].split()) and title.holder.span > title.span:
            return title.holder
    return name


def _office_in(text: str) -> Name | None:
    """A speaker given only by title, as a name with no words."""
    office = _OFFICE.search(_unquoted(text))
    return Name(office[0], Span(*office.span()), ()) if office else None


def _unquoted(text: str) -> str:
    for quotation in analyse(text).quotations:
        text = replaced(text, quotation.span, " " * len(quotation.text))
    return text
