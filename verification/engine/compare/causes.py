"""A cause, where the source has only a link or a sequence."""

import re
from collections.abc import Iterator

from verification.engine.analysis import NEGATION, analyse
from verification.engine.compare.case import Case, Objection
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.lexicon import causes as lexicon
from verification.engine.lexicon.cues import POSSIBILITIES
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.lexicon.people import AGENTS, TITLES
from verification.engine.lexicon.verbs import PRESENT
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, cue, terms_of

# A claim of cause rarely shares its verb with a report of a link, so less overlap than usual is asked.
ON_TOPIC = 0.4
BOTH_THINGS_REPORTED = 0.6
# In log-odds.
BORNE_OUT = -3.0

_CAUSE = re.compile(
    rf"\b(?:{any_of(lexicon.CAUSES)}|down to(?!\s\W?\d|\s{any_of(PRESENT)}\b)|led(?=(?:\s[\w'’]+){{0,5}}\sto\s))\b",
    re.IGNORECASE,
)
_MILDER_CAUSE = re.compile(
    rf"{cue(lexicon.MILDER_CAUSES).pattern}|\bdue to\b(?!\s(?:be|{any_of(PRESENT)}|re[a-z]+)\b)"
    rf"|\b{any_of(RISES | FALLS)}\s(?:\S*\d\S*\s)?on\s{any_of(lexicon.MOVERS)}\b"
)
_WHAT_IS_LINKED = re.compile(
    rf"{cue(lexicon.CORRELATIONS).pattern}.*?(?=\s(?:and|but)\s|,\s(?:is|are|was|were|has|have)\s|;|$)", re.IGNORECASE
)
_SET_BY_A_FIRM = re.compile(rf"\s{any_of(lexicon.SET_BY_A_FIRM)}\b")
_NO_OBJECT = any_of(lexicon.NOT_OBJECTS)
_EFFECT = re.compile(
    rf"(?<=\w\s)(?<!\bthe\s)(?<!\ba\s)(?<!\bwas\s)(?<!\bwere\s){any_of(lexicon.EFFECTS)}"
    rf"(?=\s(?!{_NO_OBJECT}\b)[A-Za-z])"
)
_ASSOCIATION = cue(lexicon.CORRELATIONS - {phrase for phrase in lexicon.CORRELATIONS if "than" in phrase})
_ONLY_REPORTS = frozenset(terms_of("show report score face experience get see tend appear accompany"))
_WHICH_DOES = re.compile(rf",\swhich\s{any_of(lexicon.EFFECTS)}\b")
_LINK = cue(lexicon.CORRELATIONS)
_DISCLAIMER = re.compile(
    rf"{cue(lexicon.DISCLAIMERS).pattern}|not\s(?:\w+\s)?(?:tell|test|say|show|establish|determine)\s(?:whether|why|which)\b",
    re.IGNORECASE,
)
_TREND = cue(RISES, FALLS, lexicon.OBSERVATIONS)
_TESTED = cue(lexicon.EXPERIMENTS)
_CAREFUL = cue(lexicon.CORRELATIONS, lexicon.DISCLAIMERS, *POSSIBILITIES.values(), lexicon.LINKS)
_DECISION = cue(lexicon.DECISIONS)
_AGENT = cue(AGENTS, TITLES)


def compare(case: Case) -> Iterator[Objection]:
    verb = _CAUSE.search(case.text) or _EFFECT.search(case.text) or _a_verb_of_its_own(case)
    if not verb or _CAREFUL.search(case.text) or NEGATION.search(case.text, 0, verb.end() + len(" no ")):
        return
    if not (case.share_in(case.passages[:3]) >= ON_TOPIC or case.supported):
        return
    best = case.passages[:3]
    disclaimers = [passage for passage in case.passages if _DISCLAIMER.search(passage.text)]
    if any(_states_a_cause(case, passage, verb) for passage in best if passage not in disclaimers):
        return
    if link := next(filter(None, (_LINK.search(passage.text) for passage in best)), None):
        explanation = (
            f"The claim says “{verb[0]}”; the source appears to report only a link (“{link[0]}”), not a cause."
        )
        yield case.unsupported(Stance.NUANCE, explanation, [*case.evidence, *disclaimers], (verb[0], link[0]))
    elif disclaimers or _only_side_by_side(case, verb):
        explanation = (
            f"The claim says “{verb[0]}”; the source appears to report both things, but not as cause and effect."
        )
        yield case.unsupported(Stance.NUANCE, explanation, [*case.evidence, *disclaimers], (verb[0], None))


def _states_a_cause(case: Case, passage: Passage, verb: re.Match[str]) -> bool:
    """Not so "linked to a reduced risk", nor, beside a link, a sentence on the cause of something else."""
    text = _WHAT_IS_LINKED.sub("", passage.text)
    has_the_verb = verb.re is _EFFECT and not set(terms_of(verb[0])).isdisjoint(terms_of(text))
    if not (has_the_verb or _CAUSE.search(text) or _MILDER_CAUSE.search(text)):
        return False
    best = case.passages[0].text
    return not (_LINK.search(best) or _DISCLAIMER.search(best)) or _links(passage, verb)


def _a_verb_of_its_own(case: Case) -> re.Match[str] | None:
    """ "Naps sharpen memory" asserts an effect whatever its verb, where the source has only a link."""
    best = case.passages[0]
    if not (link := _ASSOCIATION.search(best.text)) or " than " in case.text or case.said.figures:
        return None
    sides = [set(terms_of(side)) for side in (best.text[: link.start()], best.text[link.end() :])]
    words = case.said.words
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        is_new = word.term and word.text.islower() and word.term not in terms_of(case.premise)
        joins_the_two = before.term in sides[0] and not sides[1].isdisjoint(terms_of(case.text[after.span.start :]))
        if is_new and joins_the_two and word.term not in _ONLY_REPORTS:
            return re.compile(r"\w+").match(case.text, word.span.start)
    return None


def _only_side_by_side(case: Case, verb: re.Match[str]) -> bool:
    if case.contradicted or _TESTED.search(case.premise) or (verb.re is _EFFECT and _is_an_act(verb)):
        return False
    both_reported = case.share_in(case.passages[:2]) > BOTH_THINGS_REPORTED
    if not case.supported:
        return both_reported and (verb.re is _CAUSE or _is_a_trend(case))
    # In a long sentence the verb is seldom the point, and may be no verb of cause at all: "a pipe gave way".
    if not case.is_cited and case.doubt_of(Span(*verb.span())) < BORNE_OUT:
        return False
    is_linked = any(_links(passage, verb) for passage in case.passages)
    has_a_mechanism = verb.re is _CAUSE and any(_WHICH_DOES.search(passage.text) for passage in case.evidence)
    return not has_a_mechanism and (_is_a_trend(case) or (both_reported and not is_linked))


def _is_a_trend(case: Case) -> bool:
    """To be called off after rain is a cause; to fall after the cameras came is only a trend and a date."""
    return any(_TREND.search(passage.text) and not _EFFECT.search(passage.text) for passage in case.evidence)


def _is_an_act(verb: re.Match[str]) -> bool:
    """A council that cuts its budget is acting, not causing. School meals are no school."""
    subject = verb.string[: verb.start()]
    if subject.endswith(" to ") and _DECISION.search(subject):
        return True
    words = [word.text for word in analyse(subject).words if word.term.isalpha() or _AGENT.fullmatch(word.text)]
    if not words or _AGENT.fullmatch(words[-1]):
        return bool(words)
    may_be_a_firm = not words[-1].endswith("s") and _SET_BY_A_FIRM.match(verb.string, verb.end())
    return words[-1][0].isupper() and bool(len(words) > 1 or may_be_a_firm)


def _links(passage: Passage, verb: re.Match[str]) -> bool:
    """Whether the passage has what stands on both sides of the claim's verb."""
    one, other = set(terms_of(verb.string[: verb.start()])), set(terms_of(verb.string[verb.end() :]))
    has_one = passage.leans_back or len(one & passage.terms) * 2 >= len(one)
    return has_one and len(other & passage.terms) * 2 >= len(other)
