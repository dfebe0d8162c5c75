"""A claim that no source has whole, and that several may have between them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from verification.engine.compare import distortions, particulars
from verification.engine.compare.case import MENDED, Case
from verification.engine.compare.credits import speaker_in
from verification.engine.compare.gaps import has_a_fair_part
from verification.engine.compare.pointing import IN_DOUBT, doubted_phrases, phrases, the_rest, with_its_preposition
from verification.engine.document import Span
from verification.engine.finding import Deviation, DeviationType, Finding, Severity, Stance
from verification.engine.judge.decide import NEED_NO_MODEL, Trial, partly
from verification.engine.judge.gathering import Gathered
from verification.engine.words import terms_of

# The other sources must have this share of the words that the nearest one lacks, for a joint reading to be worth it.
MUST_SUPPLY = 0.3


def may_add_up(gathered: Gathered, trials: Mapping[str, Trial]) -> bool:
    if not gathered.together or any(
        trial.finding.stance in (Stance.CONFIRM, Stance.REFUTE) for trial in trials.values()
    ):
        return False
    key = _fullest(trials)
    case = trials[key].case
    spans = _lacked_by(trials[key]) if trials[key].finding.found else doubted_phrases(case.said, case.doubts)
    lacking = {term for span in spans for term in terms_of(span.of(case.text))}
    return len(lacking & _terms_beside(gathered, key)) >= MUST_SUPPLY * len(lacking)


def between_them(gathered: Gathered, trials: Mapping[str, Trial]) -> dict[str, Finding]:
    """What the findings have `found` adds up to the whole claim only if the model reads it so, in one reading."""
    members = {key: trials[key] for key in gathered.together}
    if not all(trial.may_join for trial in members.values()):
        return apart(trials)
    joint = _joint(gathered, next(iter(members.values())).case)
    is_borne_out = joint.confirmable and all(doubt.unsupported < IN_DOUBT for doubt in joint.doubts)
    gaps = (*particulars.compare(joint), *distortions.compare(joint))
    lacking = [gap.deviation.span for gap in gaps if gap.deviation.span]
    lacking += [] if is_borne_out else doubted_phrases(joint.said, joint.doubts)
    lacking += _borrowed_credit(members)
    if lacking and not (any(trial.finding.found for trial in members.values()) or has_a_fair_part(joint, lacking)):
        return apart(trials)
    # A source that the model did not read with the others supplies nothing.
    return _without(trials, [Span(0, len(joint.text))]) | _shared_out(joint, members, lacking)


def in_company(gathered: Gathered, trials: Mapping[str, Trial]) -> dict[str, Trial]:
    """A refutation that the model drops on reading the others too is left to a person: it may rest on a forecast."""
    if any(trial.finding.stance is Stance.CONFIRM for trial in trials.values()):
        return dict(trials)
    dropped = (key for key in gathered.together if key in trials and _is_dropped(gathered, key, trials[key]))
    return {**trials, **{key: _as_a_query(trials[key]) for key in dropped}}


def _is_dropped(gathered: Gathered, key: str, trial: Trial) -> bool:
    if trial.finding.stance is not Stance.REFUTE or trial.case.is_cited:
        return False
    joint, elsewhere = _joint(gathered, trial.case), _terms_beside(gathered, key)

    def is_borne_out(fault: Deviation) -> bool:
        if not fault.span or fault.rule in NEED_NO_MODEL or fault.type is DeviationType.DATA_STALENESS:
            return False
        return elsewhere.issuperset(terms_of(fault.span.of(joint.text))) and joint.doubt_of(fault.span) < MENDED

    faults = (fault for fault in trial.finding.deviations if fault.type is not DeviationType.UNSUPPORTED_CONCLUSION)
    return all(map(is_borne_out, faults)) and joint.confirmable


def _terms_beside(gathered: Gathered, key: str) -> frozenset[str]:
    return frozenset().union(*(p.terms for other, found in gathered.together.items() if other != key for p in found))


def _as_a_query(trial: Trial) -> Trial:
    first, *others = (
        replace(deviation, severity=Severity.MEDIUM, suggested_wording=None) for deviation in trial.finding.deviations
    )
    first = replace(first, explanation=f"{first.explanation} Read with the other sources, the claim may be right.")
    return replace(trial, finding=replace(trial.finding, stance=Stance.NUANCE, deviations=(first, *others)))


def _joint(gathered: Gathered, case: Case) -> Case:
    """What puts the claim in one source's terms would mislead the model about the others."""
    return replace(case, edits=gathered.edits, verbatim=(), joined=gathered.joint)


def _borrowed_credit(members: Mapping[str, Trial]) -> list[Span]:
    """That one source has the words, and another has the person, does not show who said them."""
    case = next(iter(members.values())).case
    if not (speaker := speaker_in(case.text)):
        return []
    quoting = [trial.case for trial in members.values() if trial.case.verbatim]
    homes = quoting or [members[_fullest(members)].case]
    surname = speaker.words[-1]
    is_theirs = any(home.mentions(surname.term) and home.doubt_of(surname.span) < IN_DOUBT for home in homes)
    return [] if is_theirs else [speaker.span]


def apart(trials: Mapping[str, Trial]) -> dict[str, Finding]:
    """With no joint reading, what the fullest source lacks is found in none."""
    return _without(trials, _lacked_by(trials[_fullest(trials)]))


def _fullest(trials: Mapping[str, Trial]) -> str:
    return max(trials, key=lambda key: sum(span.end - span.start for span in trials[key].finding.found))


def _lacked_by(trial: Trial) -> tuple[Span, ...]:
    return the_rest(trial.case.said, trial.finding.found)


def _shared_out(joint: Case, members: Mapping[str, Trial], lacking: Sequence[Span]) -> dict[str, Finding]:
    """Each word goes to the first source that has it, or else to the one that the model doubts least."""
    shares = defaultdict(list)
    lacking = [with_its_preposition(joint.said, span) for span in lacking]
    for word in (word.span for word in joint.said.words if not any(map(word.span.overlaps, lacking))):
        able = [key for key, trial in members.items() if not any(map(word.overlaps, trial.ruled_out))]
        sure = (key for key in able if any(map(word.overlaps, members[key].finding.found)))
        if key := next(sure, None) or min(able, key=lambda key: members[key].case.doubt_of(word), default=None):
            shares[key].append(word)
    findings = {key: replace(trial.finding, found=()) for key, trial in members.items()}
    for key, words in shares.items():
        case = members[key].case
        others = the_rest(case.said, words)
        own_gaps = the_rest(case.said, [*words, *members[key].finding.found]) or others
        # A source that seems to have it all did not pass by itself, so its worst words are not its to give.
        gaps = own_gaps or doubted_phrases(case.said, case.doubts)
        findings[key] = partly(case, phrases(case.said, gaps), the_rest(case.said, others))
    return findings


def _without(trials: Mapping[str, Trial], lacking: Sequence[Span]) -> dict[str, Finding]:
    return {
        key: replace(trial.finding, found=the_rest(trial.case.said, [*_lacked_by(trial), *lacking]))
        for key, trial in trials.items()
    }
