"""Words by which a source limits what it has just said."""

from verification.engine.lexicon import phrases

_SOLE_CAUSES = {
    f"{wholly} {because}"
    for wholly in phrases("only, solely, wholly, purely, entirely")
    for because in phrases("because, due to, down to, thanks to")
}
CAVEATS = _SOLE_CAUSES | phrases("""
    one off, one time gain, only applies, applies only,
    excluding, excludes, leaves out, omits, takes no account of, does not include,
    do not include, not counting, in mice, in rats, in animals, in a test tube, in a dish,
    not statistically significant, self selected, online poll, unrepresentative, not representative, unscientific,
    after inflation, in real terms, in cash terms, before inflation, adjusted for inflation, adjusting for inflation,
    is misleading, are misleading, be misleading, flatters, not comparable, not directly comparable, change in how,
    change in the way, changed how, changed the way, low base, worst case, best case,
    ideal conditions, laboratory conditions, not been peer reviewed, not yet been peer reviewed, later withdrawn,
    later retracted, since been retracted, a net loss, a net fall, more than offset, outweighed by, in laboratory tests,
    only during, only temporarily, recording system, recording practices, change in definition, reclassified,
    in a simulation, in a computer simulation, in simulations
""")
CONDITIONS = phrases("""
    if, only if, unless, provided that, providing that, on condition, conditional on, as long as, so long as, subject to
""")
OPENING_CONDITIONS = phrases("if, only if, unless, should, assuming, provided that, in the event of, in the event that")
# A claim with one of these does not say that the thing is settled.
STILL_OPEN = phrases("could, may, might, proposed, proposal, plan, plans, planned, threatened, who")
# "To decide if" means whether, and "will be subject to checks" is no condition.
NOT_BEFORE_A_CONDITION = phrases("""
    even, as, ask, asked, say, see, know, clear, unclear, decide, determine, check, establish, out, be, is, are
""")
# After a "but", these show that it is still about the same thing.
SAME_SUBJECT = phrases("""
    only, that it, that they, that this, that figure, this figure, that is, this is, that was, this was, at levels,
    at a, not for, not in, not if, not by, far, well below, less
""")
# After a "but", these cast doubt on a figure.
UNDERCUTS = phrases("""
    accounts for, account for, explained by, reflects, counting, counted, definition, method, methodology, inflation,
    all of the, most of the, most of that, much of that, temporary, from just, from only, cautioned, caution, caveat,
    sample, comparison, compares, artificially, distorted, inflated
""")
SURVEYED = phrases("surveyed, polled, asked, responded, replied, answered, questioned, interviewed, part, voted")

ACCUSATIONS = phrases("""
    accused, arrested, charged, convicted, indicted, investigated, investigation, guilty, sued, fined, suspended,
    banned, sentenced, jailed, prosecuted, tried
""")
REVERSALS = phrases("""
    cleared, acquitted, exonerated, quashed, overturned, pardoned, dropped the charges, charges were dropped,
    were later dropped, without charge, no wrongdoing, thrown out, reversed on appeal
""")
# A sentence that reverses an accusation names the accused or the proceedings.
OF_THE_ACCUSED = phrases("""
    he, she, they, it, him, them, later, but, appeal, ban, case, charge, charges, conviction, fine, inquiry,
    investigation, jury, ruling, sentence, verdict, wrongdoing
""")
# These hold a statement to some people or some time: "safe for most adults", "no cuts this year".
RESTRICTIONS = phrases("""
    for most, for some, for now, in most, in some, among, during, until, as long as, so far, as far as, right now,
    this year, this month, this season, at this time, at this point, at this stage
""")
