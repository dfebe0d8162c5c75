"""Who a quotation is put in the mouth of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.compare.case import SURE, Case, Objection
from verification.engine.compare.credits import (
    PRONOUN_REACH,
    crediting,
    is_quoted,
    is_said_by_a_pronoun,
    office_in,
    speaker_in,
    speaker_of,
    unquoted,
)
from verification.engine.compare.edits import Edit
from verification.engine.compare.quotations import find_verbatim
from verification.engine.finding import Severity, Stance
from verification.engine.lexicon.syntax import PREPOSITIONS
from verification.engine.passages.passage import Passage
from verification.engine.values.names import Name
from verification.engine.values.quotations import SPEECH
from verification.engine.words import terms_of

LONGEST_RUN_UP = 12
_DASHES = ("—", "–", "-")
_HONORIFIC = re.compile(r"\b(?:Mr|Mrs|Ms|Dr)\.?\s[A-Z]")
_SOMEONES = re.compile(r"(?:His|Her)\s")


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
    if not quoted or case.supported or quoted.passage.speaker or speaker_in(quoted.passage.text):
        return case
    if quoted.speaker.terms.isdisjoint(quoted.claimed.terms) or not _is_plain_who(case, quoted):
        return case
    return case.aided(f'{quoted.speaker.text} said: "{quoted.words}"', quoted.passage, working="")


def compare(case: Case) -> Iterator[Objection]:
    if wrong := list(_another_speaker(case)):
        yield from wrong
    elif case.confirmable and (found := _longest_verbatim(case)):
        claimed = speaker_in(case.text)
        yield from _not_shown_to_speak(case, claimed, *found) if claimed else _follows_another_speaker(case, *found)


def _another_speaker(case: Case) -> Iterator[Objection]:
    if not (quoted := _quoted(case)):
        return
    claimed, speaker, passage = quoted.claimed, quoted.speaker, quoted.passage
    is_named = set(terms_of(unquoted(case.wording))) & speaker.terms or claimed.terms & set(terms_of(quoted.credit))
    if is_named or not _are_two_people(case, claimed, speaker, passage):
        return
    if passage.speaker and _may_speak_through_another(case, claimed):
        return
    lead_in = [near for near in case.source.around(passage, 2, 0) if near.block == passage.block and not near.speaker]
    working = "The words are in the source, but from another speaker."
    edit = Edit(claimed.span, speaker.text, tuple(dict.fromkeys((passage, *lead_in))), working=working)
    paragraph = passage.block.span.of(case.source.document.text)
    is_elsewhere = claimed.words and claimed.terms.isdisjoint(terms_of(paragraph))
    bar = SURE if is_elsewhere else max(SURE, case.reading.entailment)
    if passage.speaker or not case.supported or case.support_for(edit) > bar:
        yield case.misquotation(edit, Severity.HIGH, fixable=not case.said.titles)


def _are_two_people(case: Case, claimed: Name, speaker: Name, passage: Passage) -> bool:
    """A name and a title may well be one person, unless the source shows otherwise."""
    if not speaker.words:
        return not _speaks_in(claimed, passage) and any(_speaks_in(claimed, other) for other in case.source)
    return bool(claimed.words) or (not case.supported and _titled(case, passage, speaker))


def _may_speak_through_another(case: Case, claimed: Name) -> bool:
    """Named, but with no turn: a press officer sends the mayor's statement, and notes label a speaker "PD"."""
    is_named = bool(claimed.words) and case.mentions(claimed.words[-1].term)
    return is_named and not any(_speaks_in(claimed, other) for other in case.source)


def _speaks_in(person: Name, passage: Passage) -> bool:
    terms = {person.words[-1].term} if person.words else set(terms_of(person.text))
    return terms <= set(terms_of(passage.speaker or ""))


def _titled(case: Case, passage: Passage, speaker: Name) -> bool:
    """Whether the source gives the speaker a title, in this sentence or the one before."""
    titles = (title for near in case.source.around(passage, 1, 0) for title in analyse(unquoted(near.text)).titles)
    return any(title.holder.terms & speaker.terms for title in titles)


def _not_shown_to_speak(case: Case, claimed: Name, words: str, passage: Passage) -> Iterator[Objection]:
    """The model gives the words to anyone whom it has read of."""
    if any(word.lower() in PREPOSITIONS for word in case.text[: claimed.span.start].split()[-1:]):
        return  # In "He spoke in Kelby, saying", Kelby is no speaker.
    # A source that quotes someone in marks shows that the words outside them are its own.
    is_unmarked = not is_quoted(case.source, passage)
    if is_unmarked and any(near.said.quotations for near in crediting(case.source, claimed.terms)):
        explanation = f"The source has the words, but not as a quotation from “{claimed.text}”."
        yield case.unsupported(Stance.SILENT, explanation, [passage], (words, None))
    elif passage.said.quotations and not speaker_in(passage.text) and _is_nearer_to_another(case, claimed, passage):
        explanation = f"The source has the words, but does not appear to give them to “{claimed.text}”."
        yield case.unsupported(Stance.SILENT, explanation, [passage], (claimed.text, None), span=claimed.span)


def _is_nearer_to_another(case: Case, claimed: Name, passage: Passage) -> bool:
    credits = (p for p in case.source.around(passage, 0, 2) if p.block == passage.block or p.text.startswith(_DASHES))
    for near in (*credits, *reversed(case.source.around(passage, LONGEST_RUN_UP, 0)[:-1])):
        text = unquoted(near.text)
        if not claimed.terms.isdisjoint(terms_of(text)) or office_in(text):
            return False
        if near.position < passage.position and _is_about_a_person(text):
            return True
    return False


def _is_about_a_person(text: str) -> bool:
    """One who is named, and is not just the listener in "he told the mayor, Ann Voss"."""
    if is_said_by_a_pronoun(text):
        return False
    said = analyse(text)
    opens_with_a_name = any(not name.span.start and len(name.words) > 1 for name in said.names)
    return bool(opens_with_a_name or said.titles or _HONORIFIC.search(text) or speaker_in(text))


def _follows_another_speaker(case: Case, words: str, passage: Passage) -> Iterator[Objection]:
    """A reader gives a quotation with no credit, or with "he said", to someone in the sentences before."""
    speaker, _ = speaker_of(case.source, passage)
    named = set(terms_of(unquoted(case.claim.context)))
    if not speaker or speaker.terms & named or terms_of(SPEECH.sub("", unquoted(case.text))):
        return
    is_no_guess = len(speaker.words) > 1 or crediting(case.source, speaker.terms)
    if is_no_guess and crediting(case.source, named):
        explanation = f"The source appears to give the words to “{speaker.text}”, whom the draft has not named here."
        yield case.unsupported(Stance.SILENT, explanation, [passage], (words, speaker.text))


def _quoted(case: Case) -> _Quoted | None:
    claimed = speaker_in(case.text) or office_in(case.text)
    if not (claimed and (found := _longest_verbatim(case))):
        return None
    words, passage = found
    speaker, credit = speaker_of(case.source, passage)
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
