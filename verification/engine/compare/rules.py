"""Every rule of the judge, in order. `python -m benchmarks.rules` measures each by switching it off."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from verification.engine.analysis import Analysis
from verification.engine.compare import (
    accusations,
    aliases,
    bases,
    bounds,
    causes,
    caveats,
    conditions,
    dates,
    denials,
    distortions,
    elsewhere,
    extents,
    figures,
    hedges,
    levels,
    limits,
    magnitudes,
    measures,
    names,
    operands,
    particulars,
    plans,
    quantifiers,
    questions,
    quotations,
    recounts,
    reversals,
    revisions,
    rows,
    sequence,
    sheets,
    speakers,
    spellings,
    stages,
    standing,
    statuses,
    subjects,
    subsets,
    superlatives,
    titles,
    trends,
    weekdays,
    wholes,
)
from verification.engine.compare.case import Case, Objection
from verification.engine.finding import Finding

Facet = Literal["figures", "dates", "times", "names", "titles", "quotations", "is_negated"]


@dataclass(frozen=True)
class Rule:
    """`reads` are the parts of a claim's analysis that the rule works on. It is skipped if the claim has none of them.

    `restate` puts the claim in the source's terms, or the passages in a form that the model reads well. All
    restatements come first, by their `turn`. Then `compare` looks for one kind of difference. Last, `review` may
    put its own finding in place of the one that was decided.
    """

    id: str
    compare: Callable[[Case], Iterable[Objection]] | None = None
    restate: Callable[[Case], Case] | None = None
    turn: int = 0
    reads: tuple[Facet, ...] = ()
    review: Callable[[Case, Finding], Finding] | None = None

    def applies_to(self, claim: Analysis) -> bool:
        return not self.reads or any(getattr(claim, facet) for facet in self.reads)


# Among equally grave objections, the earlier rule's comes first.
RULES = (
    Rule("alias", restate=aliases.restate, turn=1),
    Rule("table-rows", restate=rows.restate, turn=6),
    Rule("operands", restate=operands.restate, turn=12, reads=("figures",)),
    Rule("revision", revisions.compare, revisions.restate, turn=3, reads=("figures",)),
    Rule("standing", standing.compare),
    Rule("denial", denials.compare),
    Rule("quotation", quotations.compare, quotations.restate, turn=0),
    Rule("speaker", speakers.compare, speakers.restate, turn=14, reads=("quotations",)),
    Rule("figure", figures.compare, figures.restate, turn=11, reads=("figures",)),
    Rule("magnitude", magnitudes.compare, magnitudes.restate, turn=13),
    Rule("basis", bases.compare, bases.restate, turn=9),
    Rule("level", levels.compare),
    Rule("extent", extents.compare, reads=("figures",)),
    Rule("share-reversed", reversals.compare, reads=("figures",)),
    Rule("subset", subsets.compare, reads=("figures",)),
    Rule("bound", bounds.compare, reads=("figures",)),
    Rule("subject", subjects.compare),
    Rule("measure", measures.compare),
    Rule("whole", wholes.compare, reads=("names",)),
    Rule("date", dates.compare, dates.restate, turn=4),
    Rule("weekday", weekdays.compare, weekdays.restate, turn=5),
    Rule("sequence", sequence.compare),
    Rule("title", titles.compare, reads=("titles",)),
    Rule("spelling", spellings.compare, spellings.restate, turn=2, reads=("names",)),
    Rule("name", names.compare, reads=("names",)),
    Rule("particular", particulars.compare),
    Rule("plan", plans.compare),
    Rule("stage", stages.compare),
    Rule("superlative", superlatives.compare),
    Rule("trend", trends.compare),
    Rule("hedge", hedges.compare),
    Rule("cause", causes.compare),
    Rule("condition", conditions.compare),
    Rule("caveat", caveats.compare),
    Rule("recount", recounts.compare, reads=("figures",)),
    Rule("limit", limits.compare),
    Rule("quantifier", quantifiers.compare),
    Rule("question", questions.compare),
    Rule("distortion", distortions.compare),
    Rule(sheets.RULE, review=sheets.review),
    Rule(accusations.RULE, review=accusations.review),
    Rule(statuses.RULE, review=statuses.review),
    Rule(elsewhere.RULE, review=elsewhere.review),
)
