"""Figures, each tied to its subject, period and unit.

A figure is tied by trying it in the claim: if the source supports the claim with its own figure in that place,
then that is the figure that the claim should have had.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from verification.engine.compare.agreement import in_terms_of
from verification.engine.compare.case import LIKELY, ON_TOPIC, SURE, Case, Objection
from verification.engine.compare.counterparts import Counterpart
from verification.engine.compare.edits import Edit
from verification.engine.compare.matches import SMALL, Match, match_figures
from verification.engine.compare.pointing import clashing_phrase
from verification.engine.compare.ranks import is_a_move
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.units import COUNT, SCORE
from verification.engine.words import terms_of

MOST_TRIALS = 3
# A probability for the whole claim, and log-odds for a word.
NO_CLASH, NO_CLASH_IN_A_WORD, LACKING = 0.1, -2.5, -1.0
# An error of more than this share of the claim's figure misrepresents; a smaller one could mislead.
MISREPRESENTS = Decimal("0.2")


def restate(case: Case) -> Case:
    """Puts each fair rounding, conversion and derivation in the source's own terms, which the model can check."""
    restated = [
        match for match in match_figures(case) if match.fair and not (match.is_verbatim or _adds_a_bound(match))
    ]
    options = [[fair.edit for fair in match.fair[:MOST_TRIALS]] for match in restated]
    if not options:
        return case
    first = _with(case, [edits[0] for edits in options])
    if first.supported or not first.addressed:
        return first
    others = [_with(first, [edit]) for edits in options for edit in edits[1:]][: MOST_TRIALS - 1]
    # That the source contradicts a mere guess at the writer's arithmetic says nothing against the claim.
    is_a_guess = any(not match.fair[0].telling for match in restated)
    better = next((other for other in others if other.support_for() >= SURE), None)
    return better or (case if is_a_guess or case.supported else first)


def compare(case: Case) -> Iterator[Objection]:
    matches = match_figures(case)
    if not matches or not case.addressed:
        return
    wrong = [(match, rival) for match in matches if (rival := _proven_rival(case, match))]
    if sum(not match.is_stated for match in matches) > 1:
        # One of the writer's own results may be what the other was worked out from.
        wrong = [(match, rival) for match, rival in wrong if not rival.derived]
    wrong = wrong or _wrong_together(case, matches)
    for match, rival in wrong:
        yield _misquotation(case, match.claimed, rival)
    if not wrong:
        for match in matches:
            yield from _shortfall(case, match)


def _adds_a_bound(match: Match) -> bool:
    """The model must see the claim's "up to": the source may have "three cups or more"."""
    claimed, given = match.claimed, match.fair[0].figure
    is_the_same = (claimed.value, claimed.unit) == (given.value, given.unit) and not match.fair[0].derived
    return is_the_same and claimed.bound in (Bound.UP_TO, Bound.AT_LEAST) and given.bound is Bound.EXACT


def _with(case: Case, edits: list[Edit]) -> Case:
    """Words within quotation marks are never restated."""
    quoted = [quotation.span for quotation in case.said.quotations]
    for edit in edits:
        if not any(span.overlaps(edit.span) for span in quoted):
            case = case.edited(edit)
    return case


def _proven_rival(case: Case, match: Match) -> Counterpart | None:
    """The source's own figure for this place in the claim, if it is not the claim's."""
    best = next((fair for fair in match.fair if fair.edit in case.edits), None)
    best = best or (match.fair[0] if match.is_verbatim else None)
    if confusion := _percent_and_points(case, match):
        return confusion
    if _is_only_lacking(case, match):
        return None
    # Arithmetic that gives the claim's figure exactly outweighs other arithmetic that does not.
    is_worked_out = any(fair.figure.value == match.claimed.value for fair in match.fair if fair.derived)
    if not best:
        rivals = [] if is_worked_out and case.supported else match.rivals
        return _first_to_pass(
            case, rivals, case.bar_for_rivals if _may_fit(case, match) else min(SURE, case.bar_for_rivals)
        )
    if case.supported:
        bar = case.bar_for_rivals if _is_near(match.claimed, best.figure) else min(SURE, case.bar_for_rivals)
        return _first_to_pass(case, _closer_rivals(match, best), bar)
    # A rival that comes with an aid is bound to pass, since the aid states it.
    rivals = [
        rival for rival in match.rivals if not (is_worked_out and (rival.edit.aid or _counts_another(match, rival)))
    ]
    if not best.derived and best.edit.passages[0].is_row:
        # The headers tie a cell better than the model does.
        rivals = [rival for rival in rivals if not rival.edit.passages[0].is_row or rival.closeness >= best.closeness]
    is_in_doubt = case.reading.neutral <= SURE
    return _first_to_pass(case, rivals if is_in_doubt else [], case.bar_for_rivals) or _right_cell(match, best)


def _is_only_lacking(case: Case, match: Match) -> bool:
    """A source that has just part of a long claim lets nearly any of its figures pass in the other part."""
    if case.is_cited or (match.fair and case.confirmable) or case.reading.contradiction > NO_CLASH:
        return False
    own = (doubt for doubt in case.doubts if doubt.span.overlaps(match.claimed.span))
    is_lacking = case.doubt_of(match.claimed.span) > LACKING
    return is_lacking and all(doubt.contradicted < NO_CLASH_IN_A_WORD for doubt in own)


def _counts_another(match: Match, rival: Counterpart) -> bool:
    claimed, given = match.claimed, rival.figure
    return claimed.unit == COUNT and bool(claimed.noun and given.noun) and not claimed.counts_the_same_as(given)


def _may_fit(case: Case, match: Match) -> bool:
    """The model's yes to an untied figure counts only if it may have been counted, or another spoilt the tying."""
    claimed = match.claimed
    if claimed.unit == COUNT and claimed.value <= SMALL and claimed.bound is Bound.EXACT:
        return len(case.said.figures) > 1
    # Nearly any small number is "fewer than 450", so only one of about that size will do.
    near = [fair for fair in match.fair if not fair.derived and _is_near(claimed, fair.figure)]
    if not near or len(case.said.figures) > 1:
        return bool(near)
    return claimed.bound is not Bound.EXACT and not _closer_rivals(match, near[0])


def _closer_rivals(match: Match, fair: Counterpart) -> list[Counterpart]:
    return [rival for rival in match.rivals if rival.closeness > fair.closeness and not rival.derived]


def _is_near(claimed: Figure, given: Figure) -> bool:
    return abs(in_terms_of(claimed, given, given.value) - claimed.value) <= MISREPRESENTS * abs(claimed.value)


def _first_to_pass(case: Case, rivals: list[Counterpart], bar: float) -> Counterpart | None:
    trials = [rival for rival in rivals if not rival.derived][: MOST_TRIALS - 1]
    trials += [rival for rival in rivals if rival.derived and _is_on_topic(case, rival)][:MOST_TRIALS]
    return next((rival for rival in trials if case.support_for(rival.edit) > bar), None)


def _is_on_topic(case: Case, rival: Counterpart) -> bool:
    """The model passes "more (5 against 2)" whatever the two figures are of, so words must tie them to the claim."""
    near = (near for passage in rival.edit.passages for near in case.source.around(passage, 1, 0))
    return case.share_in(near) >= ON_TOPIC / 2


def _percent_and_points(case: Case, match: Match) -> Counterpart | None:
    """Percent for points or the reverse, between two percentages in the claim's own passage, needs no model."""
    confused = (rival for rival in match.rivals if rival.confused == match.claimed.value and not match.claimed.loose)
    subject = case.terms.difference(terms_of(match.claimed.text))
    for rival in confused:
        home, *others = rival.edit.passages
        is_on_topic = len(subject & (home.terms | case.source.title_terms)) >= max(1, ON_TOPIC * len(subject))
        is_its_own = is_on_topic and not others and home in case.passages[:3]
        if is_its_own and all({home, case.passages[0]}.isdisjoint(fair.edit.passages) for fair in match.fair):
            return rival
    return None


def _right_cell(match: Match, fair: Counterpart) -> Counterpart | None:
    """In a table the headers tie a figure without the model: the claim's words may name another cell."""
    row = fair.edit.passages[0]
    if fair.derived or not row.is_row:
        return None
    cells = [rival for rival in match.rivals if not rival.derived and rival.edit.passages[0].heading == row.heading]
    runner_up = max(cell.closeness for cell in (fair, *cells[1:]))
    return cells[0] if cells and cells[0].closeness > runner_up else None


def _wrong_together(case: Case, matches: list[Match]) -> list[tuple[Match, Counterpart]]:
    """With two figures wrong, mending either alone leaves the claim unsupported."""
    unfair = (match for match in matches if match.rivals and not match.fair and not _is_only_lacking(case, match))
    guesses = [(match, match.rivals[0]) for match in unfair if not match.rivals[0].derived]
    return guesses if len(guesses) > 1 and case.support_for(*(rival.edit for _, rival in guesses)) > SURE else []


def _misquotation(case: Case, claimed: Figure, rival: Counterpart) -> Objection:
    gap = abs(in_terms_of(claimed, rival.figure, rival.figure.value) - claimed.value)
    misleads = claimed.unit.measure != rival.figure.unit.measure or gap > MISREPRESENTS * abs(claimed.value)
    severity = Severity.HIGH if misleads else Severity.MEDIUM
    if not rival.derived:
        return case.misquotation(rival.edit, severity)
    # No wording is offered: which figures the writer worked from is a guess.
    explanation = (
        f"The claim says “{claimed.text}”, but the source’s figures appear to give otherwise. {rival.edit.working}"
    )
    values = (claimed.text, rival.figure.text)
    return case.objection(
        Stance.REFUTE,
        DeviationType.MISQUOTATION,
        severity,
        explanation,
        rival.edit.passages,
        values=values,
        span=claimed.span,
    )


def _shortfall(case: Case, match: Match) -> Iterator[Objection]:
    """The source has no other figure for this place, but does not quite give this one."""
    claimed = match.claimed
    if match.fair:
        if all(fair.derived for fair in match.fair) and _is_untied(case, match):
            explanation = f"The source has figures that give “{claimed.text}”, but they may be of other things."
            yield case.unsupported(Stance.SILENT, explanation, match.fair[0].edit.passages, (claimed.text, None))
        return
    if coarse := next((c for c in match.coarse[:1] if not c.derived and case.support_for(c.edit) > SURE), None):
        explanation = f"The claim says “{claimed.text}”; the source appears to say only “{coarse.figure.text}”."
        yield case.unsupported(Stance.SILENT, explanation, coarse.edit.passages, (claimed.text, coarse.figure.text))
    elif _is_wanting(case, claimed) and _only_the_figure_is_missing(case, match):
        explanation = f"The source does not appear to give the figure “{claimed.text}”."
        yield case.unsupported(Stance.SILENT, explanation, case.passages[:1], (claimed.text, None))


def _is_untied(case: Case, match: Match) -> bool:
    """The model cannot add. It passes any sum, so one counts only if it read the operands, and no others stand nearer.

    Nor does it count against a sum that the model objects to it.
    """
    if not case.supported:
        clash = None if case.is_cited or not case.refutable else clashing_phrase(case.said, case.doubts)
        return bool(clash and clash.overlaps(match.claimed.span) and _must_be_stated(match.claimed))
    used = next((fair for fair in match.fair if fair.edit in case.edits), None)
    nearer = (rival for rival in match.rivals if used and rival.edit.aid and rival.closeness > used.closeness)
    return any(nearer) or (not used and _must_be_stated(match.claimed))


def _only_the_figure_is_missing(case: Case, match: Match) -> bool:
    """The model takes "$3 million" to contradict "an undisclosed sum". Without the figure it knows better."""
    if case.reading.entailment > case.reading.contradiction:
        return True
    blank = Edit(match.claimed.span, "money" if match.claimed.unit.family == "money" else "some")
    return not match.rivals and case.support_for(blank) > LIKELY


def _is_wanting(case: Case, claimed: Figure) -> bool:
    return is_a_move(case.text, claimed) or (_must_be_stated(claimed) and not _stated_anywhere(case, claimed))


def _must_be_stated(claimed: Figure) -> bool:
    return (
        not claimed.loose
        and claimed.unit != SCORE
        and (claimed.value > SMALL or claimed.unit.measure not in ("count", "duration"))
    )


def _stated_anywhere(case: Case, claimed: Figure) -> bool:
    """A plain number may be part of a name, as in "Apollo 13", and a word may part it from its unit: "40 full days"."""
    term = str(claimed.value)
    if claimed.unit == COUNT:
        return term in case.source.title_terms or any(term in passage.terms for passage in case.passages)
    number, _, unit = claimed.text.rpartition(" ")
    words = set(terms_of(claimed.text))
    if number and any(row.is_row and words <= row.terms for row in case.passages):
        return True  # The unit is in the header.
    parted = rf"(?<!\d[.,])\b{re.escape(number)} [a-z]+ {re.escape(unit)}\b"
    return bool(number and re.search(parted, case.premise))
