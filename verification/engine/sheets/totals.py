"""Rows that sum up other rows, and so must not be added in with them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate

# These labels can be nothing else.
TOTAL = re.compile(
    r"(?i:(?:grand |sub-? ?)?totals?|sum|overall|average|mean|all):?(?: ?\(.*\))?|[Aa]ll [a-z ]+|(?i:grand total\b.*)"
)
# These may as well be a name, as "Total Security" and "All Saints" are.
MAY_BE_A_TOTAL = re.compile(
    r"(?:all|both|combined|entire|sum of|whole)\b.*|.*\b(?:(?:sub-? ?)?totals?|\w+-?wide|national|average)\b.*",
    re.IGNORECASE,
)
# Published totals are often added up before their rows are rounded.
ROUNDING = Decimal("0.005")


def adding_up(suspects: Sequence[int], amounts: Sequence[Decimal]) -> list[int]:
    """Those of the rows that equal the run of rows above them, the run below, or all the rest."""
    apart = set(suspects)
    sums = [Decimal(0), *accumulate(Decimal(0) if row in apart else amount for row, amount in enumerate(amounts))]
    edges = [0, *suspects, len(amounts)]
    return [
        row
        for start, row, end in zip(edges, suspects, edges[2:], strict=False)
        if any(
            abs(amounts[row]) > 0 and abs(run - amounts[row]) <= ROUNDING * abs(run)
            for run in (sums[row] - sums[start], sums[end] - sums[row], sums[-1])
        )
    ]
