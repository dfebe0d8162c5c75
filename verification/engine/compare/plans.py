"""Something announced, stated as done."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verification.engine.claims import grammar
from verification.engine.clauses import PHRASE_BREAK, first_part
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.scope import Qualifiers
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.cues import FORWARD_LOOKING, INTENTIONS, NOT_BEFORE_A_PAST_VERB, PENDING
from verification.engine.lexicon.numbers import FALLS, MOVEMENTS, RISES
from verification.engine.lexicon.verbs import IRREGULAR_PAST
from verification.engine.values.quotations import SPEECH
from verification.engine.values.relative_dates import WEEKDAY
from verification.engine.words import any_of, cue, term_of

_INTENTIONS = Qualifiers(INTENTIONS)
_PLAN_WORDS = frozenset().union(*INTENTIONS.values())
_FORWARD_LOOKING = cue(_PLAN_WORDS, FORWARD_LOOKING)
# A history says "she would win twice more" of what is done.
_WILL = any_of(_PLAN_WORDS - {"would"})
_PLANNED = re.compile(rf"\b{_WILL}\s(?P<verb>[a-z]+)")
_MOVED = re.compile(rf"\b(?:{any_of(MOVEMENTS)}|(?:went|gone|came)\s(?:up|down))\s(?:by\s|(?:to\s|from\s)?\W?\d)")
_WILL_MOVE = re.compile(rf"\b{_WILL}\s(?:go\s|come\s)?{any_of(RISES | FALLS)}\b")
_ON_A_WEEKDAY = re.compile(rf"\bon\s(?:{WEEKDAY.pattern})")
_PENDING = cue(PENDING)


def compare(case: Case) -> Iterator[Objection]:
    is_past = _has_the_planned_verb_in_the_past(case) or _tells_of_the_planned_day(case) or _has_moved_already(case)
    if (_FORWARD_LOOKING.search(case.text) and not is_past) or not (plan := _INTENTIONS.governing(case)):
        return
    if not is_past and case.supported and (case.said.dates or WEEKDAY.search(case.text)):
        return  # "The fair opens on Friday" is a plan too.
    pending = [passage for passage in case.source.around(plan.passage, 0, 1) if _PENDING.search(passage.text)]
    explanation = f"The claim has this as done; the source appears to have it as still to come: “{plan.clause}”."
    passages, edit = [plan.passage, *pending], plan.restored(case.text)
    values = (edit.span.of(case.text), edit.words) if edit else (None, plan.word)
    if case.contradicted or (pending and not case.supported):
        kind = DeviationType.SOURCE_CONTRADICTION
        yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, passages, values=values)
    elif is_past or pending or not case.supported:
        yield case.unsupported(Stance.NUANCE, explanation, passages, values)


def _tells_of_the_planned_day(case: Case) -> bool:
    """ "The strike began on Monday", where the source has "will start on Monday"."""
    days = [*_ON_A_WEEKDAY.findall(case.text), *(date.text for date in case.said.dates if date.month)]
    clause = grammar.read_clause(case.said.tokens)
    if not days or not clause or _FORWARD_LOOKING.search(case.text) or SPEECH.search(case.text):
        return False
    plans = _PLANNED.finditer(case.passages[0].text)
    whens = [first_part(plan.string[plan.end() :], PHRASE_BREAK) for plan in plans]
    return grammar.is_past(clause.verb) and any(day in when for day in days for when in whens)


def _has_moved_already(case: Case) -> bool:
    """ "The fare became 20p dearer", where the source has "will rise by 20p"."""
    planned = _WILL_MOVE.search(case.passages[0].text)
    clause = grammar.read_clause(case.said.tokens) if planned and case.said.figures else None
    is_past = _MOVED.search(case.text) or (clause and grammar.is_past(clause.verb) and not SPEECH.search(case.text))
    return bool(planned and is_past and not _FORWARD_LOOKING.search(case.text))


def _has_the_planned_verb_in_the_past(case: Case) -> bool:
    planned = {term_of(match["verb"]) for match in _PLANNED.finditer(case.passages[0].text)} - {""}
    return any(
        verb.term in planned
        and (verb.text.endswith("ed") or verb.text in IRREGULAR_PAST)
        and before.text.lower() not in NOT_BEFORE_A_PAST_VERB
        and not _FORWARD_LOOKING.search(case.text, 0, verb.span.start)
        for before, verb in pairwise(case.said.words)
    )
