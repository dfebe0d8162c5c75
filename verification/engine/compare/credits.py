"""Whom a text credits with a quotation."""

import re
from collections.abc import Sequence, Set

from verification.engine.analysis import Analysis, analyse
from verification.engine.claims.people import person_named
from verification.engine.document import BlockKind, Span
from verification.engine.lexicon.people import PARTS_PLAYED, TITLES
from verification.engine.lexicon.syntax import PREPOSITIONS
from verification.engine.passages.index import Passages
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name
from verification.engine.values.quotations import SPEECH
from verification.engine.words import any_of, fold, replaced, terms_of

PRONOUN_REACH = 3
_UP_TO_VERB = re.compile(r"(?:,[^,]{1,80},|,)?\s(?:(?:who|has|had|also|later|then)\s)?")
_FROM_VERB = re.compile(r"\s(?:[\w.'’-]+,?\s){0,4}")
_DESCRIBES = re.compile(r"(?:['’]s?)?(?:\s[\w-]+){0,2}\s")
_MARK = re.compile('["“”]')
_OFFICE = re.compile(rf"\b[Tt]he\s(?:[\w'’]+\s){{0,3}}?{any_of(TITLES)}(?=\s{SPEECH.pattern})")
_ANY_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b")
_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he)\s$")


def speaker_in(text: str) -> Name | None:
    """The name before a verb of speech, or after one that follows what was said."""
    said = analyse(text := unquoted(text))
    for verb in SPEECH.finditer(text):
        before = [name for name in said.names if _UP_TO_VERB.fullmatch(text, name.span.end, verb.start())]
        after = [name for name in said.names if _FROM_VERB.fullmatch(text, verb.end(), name.span.start)]
        follows_a_quotation = text[: verb.start()].rstrip(" ,.").endswith(('"', "”", "’", "'"))
        if after and (follows_a_quotation or _is_credited_after(said, verb, after[0], before)):
            return _head_of(after[0], text)
        if before and not follows_a_quotation and verb[0].lower() != "according to":
            return before[0]
    return None


def _is_credited_after(said: Analysis, verb: re.Match[str], name: Name, before: Sequence[Name]) -> bool:
    """As in "It will cost more, said Ann Voss, the mayor", and not in "Tom Holt, who is 54, said Ann Voss had lied"."""
    if verb[0].lower() == "according to":
        return "," not in said.text[verb.end() : name.span.start]
    is_set_off = said.text.endswith(", ", 0, verb.start()) and said.text.startswith((",", "."), name.span.end)
    is_the_only_person = person_named(name, said) and not any(person_named(other, said) for other in before)
    return bool(is_set_off and verb[0] in ("said", "says") and is_the_only_person)


def _head_of(name: Name, text: str) -> Name:
    """In "Acme spokeswoman Ann Voss", the first name only describes the last."""
    for title in analyse(text).titles:
        between = _DESCRIBES.fullmatch(text, name.span.end, title.span.start)
        if between and PREPOSITIONS.isdisjoint(between[0].split()) and title.holder.span > title.span:
            return title.holder
    return name


def office_in(text: str) -> Name | None:
    """A speaker given only by title, as a name with no words."""
    office = _OFFICE.search(unquoted(text))
    return Name(office[0], Span(*office.span()), ()) if office else None


def speaker_of(source: Passages, passage: Passage) -> tuple[Name | None, str]:
    """The speaker of a passage, and the words that name them."""
    if passage.speaker and not (passage.said.quotations and speaker_in(passage.text)):
        names = (name for name in analyse(passage.speaker).names if fold(name.words[-1].text) not in PARTS_PLAYED)
        return next(names, Name(passage.speaker, Span(0, len(passage.speaker)), ())), passage.speaker
    text = unquoted(passage.text)
    if speaker := speaker_in(passage.text):
        return speaker, speaker.text if len(SPEECH.findall(text)) == 1 else text
    previous = source.around(passage, 1, 0)[0]
    if previous.position < passage.position and previous.block == passage.block and _runs_on(previous, passage):
        return speaker_of(source, previous)
    if passage.position and is_said_by_a_pronoun(text):
        return _last_named(source, passage)
    return None, ""


def _last_named(source: Passages, passage: Passage) -> tuple[Name | None, str]:
    """Whom "she" stands for: the name in the sentence before, or before a run of sentences that are about her."""
    for earlier in reversed(source.around(passage, PRONOUN_REACH, 0)[:-1]):
        text = unquoted(earlier.text)
        name = next((name for name in analyse(text).names if not name.doubtful), None)
        if name or not _ANY_PRONOUN.search(text):
            return name, text
    return None, ""


def _runs_on(first: Passage, second: Passage) -> bool:
    """A quotation that stands alone after "she said" is still hers."""
    is_attributed = first.said.quotations and SPEECH.search(unquoted(first.text))
    return bool(is_attributed) and not terms_of(unquoted(second.text))


def is_said_by_a_pronoun(text: str) -> bool:
    return any(_PRONOUN.search(text[: verb.start()][-5:]) for verb in SPEECH.finditer(text))


def crediting(source: Passages, terms: Set[str]) -> list[Passage]:
    """The passages that tell what someone said, who has one of these terms in their name."""
    return [near for near in source.mentioning(terms) if (speaker := speaker_in(near.text)) and speaker.terms & terms]


def is_quoted(source: Passages, passage: Passage) -> bool:
    """Whether it has someone's own words: a turn, a block quotation, or words between marks that may open earlier."""
    if passage.speaker or passage.block.kind is BlockKind.QUOTE or _MARK.search(passage.text):
        return True
    return any(map(passage.span.overlaps, quoted_in(source, [passage])))


def quoted_in(source: Passages, passages: Sequence[Passage]) -> list[Span]:
    """Where the quotations of the passages' paragraphs stand in the source."""
    blocks = dict.fromkeys(passage.block.span for passage in passages)
    text = source.document.text
    return [quote.span.shifted(block.start) for block in blocks for quote in analyse(block.of(text)).quotations]


def unquoted(text: str) -> str:
    for quotation in analyse(text).quotations:
        text = replaced(text, quotation.span, " " * len(quotation.text))
    return text
