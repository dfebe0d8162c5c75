"""Each figure of a claim, with the source's counterparts sorted by how they agree with it."""

from dataclasses import dataclass
from decimal import Decimal

from verification.engine.compare.agreement import APPROXIMATE, Agreement, agreement, in_terms_of
from verification.engine.compare.case import Case
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import Counterpart, Mention, digits_of, mentions, stated
from verification.engine.compare.derivations import derived
from verification.engine.compare.durations import elapsed
from verification.engine.compare.framing import antecedent
from verification.engine.compare.ranks import is_a_move, may_be_a_move, moves
from verification.engine.compare.reversals import reversed_bases
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.units import COUNT, is_on_the_clock
from verification.engine.words import comes_after, terms_of

MOST_FIGURES = 8
# Up to this, a number turns up by chance, and a count may come from reading a list.
SMALL = 12
# A worked-out figure is made of rounded ones, so it must be this far off before the claim is called wrong.
CLEARLY_OFF = Decimal("0.06")
# Arithmetic that misses by this factor is on other figures than the writer's.
FAR_FETCHED = 20
ANOTHER_ORDER = 2000
LONGEST_LABEL = 4
# Other things being equal, what the source states goes before what it implies.
DERIVED_WEIGHT = 0.8


@dataclass(frozen=True, slots=True)
class Match:
    """Each list has the closest counterpart first."""

    claimed: Figure
    fair: list[Counterpart]
    coarse: list[Counterpart]
    rivals: list[Counterpart]

    @property
    def is_verbatim(self) -> bool:
        return any(not fair.derived and fair.edit.words.lower() == self.claimed.text.lower() for fair in self.fair)

    @property
    def is_stated(self) -> bool:
        """As "over 12 hours" states "more than 12 hours"."""
        return self.is_verbatim or any(not f.derived and _is_identical(self.claimed, f.figure) for f in self.fair)


def match_figures(case: Case) -> list[Match]:
    figures = case.said.figures[:MOST_FIGURES]
    candidates = mentions(case) if figures else []
    return [_match(case, claimed, figures, candidates) for claimed in figures]


def _match(case: Case, claimed: Figure, figures: list[Figure], candidates: list[Mention]) -> Match:
    found = list(stated(case, claimed, candidates))
    if comes_after(case.text, claimed.span.start, "per"):
        # The thousand of "per 1,000 residents" is no sum of anything, and only another base can differ from it.
        found = [each for each in found if comes_after(each.edit.passages[0].text, each.figure.span.start, "per")]
    elif is_a_move(case.text, claimed):
        # A rank is no amount: from 3 to 12 is a fall.
        found = [*filter(may_be_a_move, found), *moves(case, claimed)]
    elif not any(_is_identical(claimed, each.figure) or _is_rebounded(claimed, each.figure) for each in found):
        # In "doubled in five years" the years are the period, and not what doubled.
        has_period = claimed.unit.family != "money" and any(
            other.unit.measure == "duration" for other in figures if other is not claimed
        )
        operands = [mention for mention in candidates if not (has_period and mention.figure.unit.measure == "duration")]
        if claimed.unit == COUNT and claimed.value <= SMALL and not way_of_change(case.text, claimed):
            # Some two cells of a table add up to any small number.
            operands = [mention for mention in operands if not mention.passage.is_row]
        found += [*derived(case.text, claimed, operands, antecedent(case.claim)), *elapsed(case, claimed)]
    found.sort(key=lambda counterpart: -counterpart.closeness * (DERIVED_WEIGHT if counterpart.derived else 1))
    groups: dict[Agreement, list[Counterpart]] = {kind: [] for kind in Agreement}
    for counterpart in found:
        groups[agreement(claimed, counterpart.figure)].append(counterpart)
    rivals = [
        rival
        for rival in groups[Agreement.DIFFERENT]
        if _tells(claimed, rival) and _ranks_alike(case, claimed, rival)
        if not any(test(case, claimed, rival) for test in (_is_turned_round, _is_a_part_of_it, _is_within))
    ]
    return Match(claimed, groups[Agreement.FAIR], groups[Agreement.TOO_COARSE], rivals)


def _is_identical(claimed: Figure, given: Figure) -> bool:
    is_equal = (given.value, given.unit, given.bound) == (claimed.value, claimed.unit, claimed.bound)
    is_no_chance = claimed.unit != COUNT or claimed.counts_the_same_as(given) or claimed.value > SMALL
    return is_equal and is_no_chance and not given.loose


def _is_rebounded(claimed: Figure, given: Figure) -> bool:
    """Beside "three or more", no sum that comes to about three bears out "up to three"."""
    is_equal = (given.value, given.unit) == (claimed.value, claimed.unit)
    return (
        is_equal
        and Bound.EXACT not in (claimed.bound, given.bound)
        and agreement(claimed, given) is Agreement.DIFFERENT
    )


def _is_a_part_of_it(case: Case, claimed: Figure, rival: Counterpart) -> bool:
    """ "46 confirmed and probable cases" is the total of "46 cases, of which 31 are confirmed and 15 probable"."""
    passage = rival.edit.passages[0]
    if rival.derived or all(figure.value != claimed.value for figure in passage.figures):
        return False
    rest = (figure for figure in passage.figures if figure.value == claimed.value - rival.figure.value)
    named = terms_of(" ".join(case.text[claimed.span.end :].split()[:LONGEST_LABEL]))
    return any(term in named for figure in rest for term in terms_of(passage.text[figure.span.end :])[:1])


def _is_turned_round(case: Case, claimed: Figure, rival: Counterpart) -> bool:
    return not rival.derived and bool(reversed_bases(case, claimed, rival.figure, rival.edit.passages[0]))


def _is_within(case: Case, claimed: Figure, rival: Counterpart) -> bool:
    """A goal after 34 minutes came "within 35 minutes". Another deadline is another matter."""
    if not (is_on_the_clock(claimed.unit) and comes_after(case.text, claimed.span.start, "within", "inside")):
        return False
    is_another = comes_after(rival.edit.passages[0].text, rival.figure.span.start, "within")
    value = in_terms_of(claimed, rival.figure, rival.figure.value)
    return not is_another and (1 - APPROXIMATE) * claimed.value <= value < claimed.value


def _ranks_alike(case: Case, claimed: Figure, rival: Counterpart) -> bool:
    """Any higher place is in "the top ten", so only another "top" can differ from it."""
    return not comes_after(case.text, claimed.span.start, "top") or (
        not rival.derived and comes_after(rival.edit.passages[0].text, rival.figure.span.start, "top")
    )


def _tells(claimed: Figure, rival: Counterpart) -> bool:
    """Time between two dates, which comes with its aid, is exact."""
    margin = 0 if rival.edit.aid else CLEARLY_OFF * abs(claimed.value)
    low, high = sorted((abs(rival.figure.value), abs(claimed.value)))
    is_plausible = high <= FAR_FETCHED * low or rival.confused == claimed.value
    if not rival.derived:
        # A fee for each ton is no rival to the bill for them all, unless the digits show a slip of scale.
        is_another_order = claimed.unit.family == "money" and high > ANOTHER_ORDER * low > 0
        return not is_another_order or digits_of(claimed) == digits_of(rival.figure)
    return rival.telling and is_plausible and abs(rival.figure.value - claimed.value) > margin
