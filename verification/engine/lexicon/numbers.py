"""Numbers as words, and the words that qualify them."""

from verification.engine.lexicon import phrases

_UNDER_TWENTY = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")

CARDINALS = {word: value for value, word in enumerate(_UNDER_TWENTY.split())} | {
    word: 10 * tens for tens, word in enumerate(TENS, start=2)
}

SCALES = {"dozen": 12, "hundred": 10**2, "thousand": 10**3, "lakh": 10**5, "lakhs": 10**5, "million": 10**6}
SCALES |= {"crore": 10**7, "crores": 10**7, "billion": 10**9, "trillion": 10**12}
SCALE_ABBREVIATIONS = {"k": 10**3, "m": 10**6, "mn": 10**6, "mln": 10**6, "cr": 10**7}
SCALE_ABBREVIATIONS |= {"b": 10**9, "bn": 10**9, "bln": 10**9, "tn": 10**12, "trn": 10**12}

DENOMINATORS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

# The number after one of these names a thing, and counts nothing.
NUMBERED_THINGS = phrases("""
    aged, article, chapter, covid, day, district, figure, grade, item, level, page, phase, question, room, round, route,
    section, stage, table, top, ward, week, year, zone
""")

MULTIPLES = {
    "2": phrases("double, doubled, doubles, doubling, twice, twofold"),
    "3": phrases("triple, tripled, triples, tripling, treble, trebled, threefold"),
    "4": phrases("quadruple, quadrupled, quadrupling, fourfold"),
    "5": phrases("quintupled, fivefold"),
    "10": phrases("tenfold"),
    "0.5": phrases("halve, halved, halves, halving, cut in half, slashed in half"),
}

ABOUT = phrases("about, around, approximately, roughly, some, an estimated, circa, close to, in the region of")
NEARLY = phrases("""
    nearly, almost, just under, just below, just short of, just shy of, a little under, slightly under,
    slightly less than, slightly fewer than, a little less than, not quite
""")
JUST_OVER = phrases("just over, just above, a little over, slightly over, slightly more than, a little more than")
OVER = phrases("""
    more than, over, above, in excess of, upwards of, greater than, higher than, well over, longer than, older than,
    larger than, bigger than, taller than, deeper than, heavier than
""")
AT_LEAST = phrases("at least, no fewer than, no less than, a minimum of")
UNDER = phrases(
    "less than, fewer than, under, below, lower than, well under, well below, shorter than, younger than, smaller than"
)
UP_TO = phrases("up to, as many as, as much as, as high as, at most, no more than, a maximum of")
# These follow their figure. "65 and over" is left out, since it names a group.
OR_MORE = phrases("or more, or over, or older, or above, or higher, or longer, or greater")
OR_LESS = phrases("or less, or fewer, or under, or younger, or below, or lower, or shorter")

RISES = phrases("""
    rise, rises, rose, risen, rising, up, increase, increased, increases, increasing, grow, grew, grown, grows, growth,
    jump, jumped, climb, climbed, gain, gained, surge, surged, soared, raise, raised, higher, more, larger, bigger,
    added, boosted, hike, hiked, expanded, leapt, swelled, lengthened, extended, improved, longer, taller, ahead,
    widened, advanced, climbing, jumping
""")
FALLS = phrases("""
    fall, falls, fell, fallen, falling, down, decrease, decreased, decreases, drop, dropped, drops, decline, declined,
    cut, cuts, reduce, reduced, reduction, shrank, shrunk, slid, slipped, slumped, plunged, dipped, tumbled, lower,
    lowered, fewer, less, smaller, lost, shed, slashed, cheaper, shorter, short, behind, narrowed, eased,
    contracted, shortened, sliding, slipping, dropping, trimmed, scaled back, discount, discounted, saving
""")
MOVEMENTS = phrases("""
    rose, risen, grew, grown, increased, climbed, jumped, surged, soared, fell, fallen, dropped, declined, decreased,
    shrank, shrunk, slipped, dipped, slumped, plunged
""")
MOVES_IN_A_RANKING = MOVEMENTS | phrases("""
    up, down, higher, lower, rise, rises, rising, climb, climbing, jump, jumping, leapt, fall, falls, falling, drop,
    drops, dropping, slid, sliding, slipping, tumbled, gained
""")
# After an ordinal, these show that it is a place in a ranking.
AFTER_A_RANK = phrases("place, spot, position, overall, to, from, in, of, on, at, with, after, and, last, this, a, out")
# These tell of a change only before "to" or "by": a tower rises 300 metres, and an appeal raised $4 million.
MOVED_TO_OR_BY = phrases("""
    rise, rises, fall, falls, cut, reduced, lowered, raised, slashed, boosted, expanded, widened, narrowed
""")
PACES = phrases("inflation, cpi, rpi, index, growth, pace, rate of increase, increase in, rise in, fall in, decline in")
DISPUTES = phrases("battle, dispute, fight, row, feud, clash, clashed, argued, sued, lawsuit, control, concerns")
CEILINGS = phrases("cap, capped, caps, maximum, limited to, ceiling")
TOTALS = phrases("total, totalled, totaled, combined, together, altogether, in all, between them, overall")
VOTES = phrases("vote, votes, voted, voting, voters, ballot, ballots")
TWO_SIDES = phrases("against, in favour, in favor, opposed, voted, approved, rejected, passed, carried, yes")
SHARED = phrases("""
    to share, shared between, shared among, split between, split among, divided between, divided among, between them,
    among them
""")
PEOPLE = phrases("capita, person, head, resident, inhabitant, citizen, people, residents")


BASES = {
    "person": PEOPLE | phrases("individual, adult, member, worker, employee, passenger, customer, taxpayer"),
    "child": phrases("child, pupil, student"),
    "household": phrases("household, family, home, couple"),
    "institution": phrases("school, class, hospital, business, company, farm"),
}


MULTIPLES_ALSO_NOUNS = phrases("double, doubles, triple, triples, treble, twice, halves")
# Beside one of these, a figure may be only a part of the whole amount.
ONLY_A_PART = phrases("strongly, very, somewhat, fairly, extremely, further, another, additional, tend to, alone, each")
REMAINDERS = phrases("the rest, remainder, remaining, the others")
OR_BEYOND = phrases("more, less, fewer, over, under, above, below, older, younger, longer, higher, lower, so, not")
# These add up over a period, where a debt or a price stands at a level.
FLOWS = phrases("revenue, sales, turnover, profit, profits, loss, losses, spending, borrowing, migration, recorded")
INCREMENTS = phrases("another, further, extra, additional")
PAY_PERIODS = phrases("hour, day, night, week, month, season, year")
# With one of these, an amount is understood to recur.
RECURRING = PAY_PERIODS | phrases("""
    annual, annually, yearly, monthly, weekly, daily, nightly, hourly, per, salary, salaries, wage, wages, pay, pays,
    paid, earn, earns, earned, income, rent, rents, rate, fee, fees, subscription, membership, bill, bills, budget,
    pension, allowance, tuition, premium, premiums, charge, charges, revenue, turnover, payment, payments, stipend
""")
LOSSES = {
    "loss": phrases("loss, losses, lost"),
    "deficit": phrases("deficit"),
    "fall": phrases("shrank, contracted, fell"),
}


AVERAGES = phrases("average, averaged, mean, median, typical, typically, apiece, each, a head")


RATES = phrases(
    "rate, rates, per capita, per head, per resident, per person, for its size, relative to, proportionally"
)
