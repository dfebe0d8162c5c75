"""A person's age against their date of birth, and against another age that the draft gives them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from verification.engine.conflicts.clash import Clash, Kind, between
from verification.engine.conflicts.lines import Line, Sentence, pattern
from verification.engine.lexicon import speech
from verification.engine.lexicon.conflicts import OTHER_TIMES, RELATIVES
from verification.engine.values.dates import Date
from verification.engine.values.names import Name
from verification.engine.values.units import UNIT
from verification.engine.words import any_of, comes_after, cue

_YEARS = r"(?P<age>1[01]\d|[1-9]\d?)(?!\w|[.,:]\d|[-–]\d)"
_AFTER_A_NAME = re.compile(
    rf"(?:,\s(?:aged?\s|who\sis\s|now\s)?|\s\(|,\san?\s(?=\d+-year-old)|\sis\s(?=\d+\syears\sold)){_YEARS}"
    rf"(?=[,.)]|[\s-]years?[\s-]old)"
)
_BEFORE_A_NAME = re.compile(rf"\b{_YEARS}-year-old,?\s(?:(?!from|in|of|at|and|with|to|by)[a-z]+(?<!ed)\s)?$")
_AT_THE_TIME = pattern(
    rf"\b(?:aged?|age\sof|turned|(?:died|retired)\b[^;]{{0,60}}?\sat|,\sat|was)\s{_YEARS}"
    rf"(?:\syears\sold|(?!{UNIT})(?=[,.)]|\s(?:when|in|on|at|after)\b|$))"
)
_UNNAMED = pattern(rf"\bthe\s{_YEARS}-year-old(?=\s(?:{any_of(speech.SAYING)}|was|is|has|had|will|[a-z]+ed)\b)")
_SOMEONE_ELSE = pattern(r"\b(?:an?|her|his|their)\s\d+-year-old")
_BORN = pattern(r"\bborn\b(?:(?!died|\band\b)[^;]){0,45}$")
_DIED = pattern(r"\b(?:died|death|killed)\b")
_PRONOUN = pattern(r"\b(?:he|she)\b")
_RELATIVE, _OTHER_TIME = cue(RELATIVES), cue(OTHER_TIMES)
_PREPOSITIONS = ("in", "at", "of", "from", "to", "near", "by", "with", "on", "the")


@dataclass
class _Person:
    """What the draft says of one person. Each fact comes with the index of its claim."""

    name: str = ""
    births: list[tuple[Date, int]] = field(default_factory=list)
    death: Date | None = None
    ages_now: list[tuple[int, int]] = field(default_factory=list)
    ages_then: list[tuple[int, Date | None, int]] = field(default_factory=list)


class _People:
    """Those whom the draft names. A surname that two of them share is nobody's."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.by_name: dict[str, _Person] = {}
        self._first_names: dict[str, set[str]] = defaultdict(set)
        for words in (name.text.split() for sentence in sentences for name in sentence.line.said.names):
            self._first_names[words[-1]].update(words[-2:-1])

    def called(self, name: Name) -> _Person:
        words = name.text.split()
        is_shared = len(self._first_names[words[-1]]) > 1
        if is_shared and len(words) == 1:
            return _Person()
        return self.by_name.setdefault(" ".join(words[-2:]) if is_shared else words[-1], _Person(name.text))


def check(sentences: Sequence[Sentence]) -> Iterator[Clash]:
    people, subject = _People(sentences), _Person()
    # "The 45-year-old" is known only while one person alone has been given an age.
    aged: set[str] = set()
    for sentence in sentences:
        line = sentence.line
        if subject.ages_now and len(aged) == 1 and (unnamed := _UNNAMED.match(line.text)):
            subject.ages_now.append((int(unnamed["age"]), sentence.claim_with(unnamed["age"])))
        if first := _subject(line):
            subject = people.called(first)
        if (first or _PRONOUN.search(line.text)) and not _RELATIVE.search(line.text):
            _note_dates(subject, sentence)
        aged.update(_SOMEONE_ELSE.findall(line.text))
        is_now = not _OTHER_TIME.search(line.text) and not any(date.year for date in line.said.dates)
        for name in line.said.names if is_now else ():
            if age := age_beside(line.text, name):
                aged.add(people.called(name).name)
                people.called(name).ages_now.append((int(age), sentence.claim_with(age)))
    for person in people.by_name.values():
        yield from _two_ages(person)
        yield from _against_birth(person)


def _subject(line: Line) -> Name | None:
    """The first name that is not a place's, unless a "he" or "she" comes before it."""
    pronoun = _PRONOUN.search(line.text)
    for name in line.said.names:
        if pronoun and pronoun.start() < name.span.start:
            break
        if name.text not in ("Born", "Aged") and not comes_after(line.text, name.span.start, *_PREPOSITIONS):
            return name
    return None


def age_beside(text: str, name: Name) -> str | None:
    after = None if comes_after(text, name.span.start, "in", "of", "from") else _AFTER_A_NAME.match(text, name.span.end)
    found = after or _BEFORE_A_NAME.search(text[max(0, name.span.start - 40) : name.span.start])
    return found["age"] if found else None


def _note_dates(person: _Person, sentence: Sentence) -> None:
    text, dates = sentence.line.text, [date for date in sentence.line.said.dates if date.year]
    births = [date for date in dates if _BORN.search(text[: date.span.start])][:1]
    if len(dates) > 1 and re.search(rf"\({re.escape(dates[0].text)}\s?[-–—]\s?{re.escape(dates[1].text)}\)", text):
        births, person.death, dates = dates[:1], dates[1], dates[2:]
    person.births += [(date, sentence.claim_with(date.text)) for date in births]
    others = [date for date in dates if date not in births]
    if len(others) == 1 and _DIED.search(text):
        person.death = others[0]
    ages = _AT_THE_TIME.findall(text)
    if len(ages) != 1 or len(others) > 1 or _describes_another(sentence.line, person):
        return
    if others or _DIED.search(text) or text.endswith((f" was {ages[0]}.", f" was {ages[0]} years old.")):
        person.ages_then.append((int(ages[0]), others[0] if others else None, sentence.claim_with(ages[0])))


def _describes_another(line: Line, person: _Person) -> bool:
    """As in "She married in 1975, when Tom was 30"."""
    return any(
        line.text.startswith((" was ", ", aged ", ", who "), name.span.end)
        for name in line.said.names
        if name.text.split()[-1] not in person.name and not comes_after(line.text, name.span.start, *_PREPOSITIONS)
    )


def _two_ages(person: _Person) -> Iterator[Clash]:
    for age, at in person.ages_now[1:]:
        first, there = person.ages_now[0]
        if age != first:
            yield between(there, at, Kind.AGE, f"The draft gives {person.name}’s age as both {first} and {age}.")


def _against_birth(person: _Person) -> Iterator[Clash]:
    for age, given, at in person.ages_then if len({date.year for date, _ in person.births}) == 1 else ():
        (born, there), then = person.births[0], given or person.death
        if then and age not in (ages := possible_ages(born, then)) and ages[0] >= 0:
            right = " or ".join(map(str, ages))
            working = f"Someone born {born.with_preposition} is {right} {then.with_preposition}"
            yield between(there, at, Kind.AGE, f"{working}, not {age}.")


def possible_ages(born: Date, then: Date) -> list[int]:
    """Two, where the dates do not tell whether the birthday had come."""
    years = (then.year or 0) - (born.year or 0)
    if born.month and then.month and born.month != then.month:
        return [years - (then.month < born.month)]
    if born.day and then.day:
        return [years - (then.day < born.day)]
    return [years - 1, years]
