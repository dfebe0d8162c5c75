"""Words by which a claim asks something of a table, and by which a header says what its column holds."""

from verification.engine.lexicon import phrases

SUMS = phrases("total, totals, totalled, totaled, totalling, totaling, combined, together, altogether, in all, sum")
MEANS = phrases("average, averaged, averages, averaging, mean")
MEDIANS = phrases("median")
TOPS = phrases("highest, largest, biggest, greatest, most, maximum, top, topped, peak, peaked")
BOTTOMS = phrases("lowest, smallest, least, fewest, minimum")
# These rank only a column that the claim names: the longest wait is not the one with the most people waiting.
TOPS_OF_A_KIND = phrases("longest, tallest, heaviest, deepest, busiest")
BOTTOMS_OF_A_KIND = phrases("shortest, lightest")
# With these, the rows of each group are added up or counted before the groups are ranked.
OF_A_GROUP = phrases("most, least, fewest, more, less, fewer, top, topped, peak, peaked")
ADDED_UP = phrases("number, recipient")
PEAKS = phrases("peak, peaked")
OF_ONE_ROW = phrases("single, individual")
FREQUENT = phrases("common, commonly, frequent, frequently, often")
RANKED = phrases("rank, ranks, ranked")
MORE = phrases("more, higher, larger, bigger, greater, longer")
LESS = phrases("less, fewer, lower, smaller, shorter")
ASKING = SUMS | MEANS | MEDIANS | TOPS | BOTTOMS | RANKED | MORE | LESS
OF_EVERY_ROW = phrases("all, always, every, half of, half its, half their, different, identical, same")
# Before a value, these make it the field within which something is ranked.
WITHIN = phrases("in, among, of, for, during, within, across, from, by")

# These tie a figure to its rows and add nothing to it.
LINKS = phrases("""
    account, add, amount, analysis, appear, city, come, conduct, council, county, data, database, dataset, different,
    figure, find, issue, get, give, go, government, list, log, make, number, occur, overall, place, receive, record,
    register, report, review, see, separate, show, spreadsheet, stand, state, statewide, citywide, countywide, take,
    year, worth, exactly
""")
MONEY_LINKS = phrases("award, cost, earn, money, pay, payment, recipient, spend, value")
# What any table's rows may be called.
ROWS = phrases("case, entry, instance, occasion, record, row, time")
# These change which rows are meant, or what is done with them.
LOGIC = phrases("""
    above, after, against, another, before, between, both, but, each, either, further, if, may, might, could, more,
    most, much, no, nor, not, once, one, other, over, per, same, since, than, under, until, will, would, up, those,
    these, this, he, she, they, it, his, her, last, next, previous, recent, except, excluding, outside, without, non,
    later, ever, now, still, should, must, because
""")
# A claim with one of these is about something derived from a column, unless a header has it too.
DERIVED = phrases("""
    capita, change, every, first, gap, margin, only, percent, percentage, proportion, rate, ratio, share
""")

# In a header, these say nothing that a claim has to repeat.
HEADER_FILLERS = phrases("number, num, count, total, amount, value, name, id, usd, gbp, eur, dollars, pounds, euros")
MONEY_HEADERS = phrases("amount, award, cost, fee, fine, paid, pay, payment, price, salary, spend, value")
# Cells under these cannot be added up.
NOT_AMOUNTS = phrases("age, average, index, mean, median, per, percent, price, rate, ratio, score, share")
# Cells under these count the same people or things again at each date.
STOCKS = phrases("""
    backlog, balance, beds, capacity, caseload, debt, employees, enrolled, enrollment, enrolment, headcount, households,
    inmates, inventory, members, membership, officers, outstanding, population, prisoners, pupils, residents, staff,
    stock, students, subscribers, teachers, vacancies, voters, waiting, workers, workforce
""")
PRESENT = phrases("has, have, is, are, holds, employs, houses")
# Rows with such a status did not happen, or were not paid.
VOID = phrases("canceled, cancelled, deleted, duplicate, reversed, unfounded, void, voided")
UNPAID = phrases("""
    abandoned, declined, denied, failed, not approved, not awarded, not funded, not started, on hold, pending, planned,
    postponed, proposed, refunded, refused, rejected, requested, returned, shelved, under review, unpaid, unsuccessful,
    withdrawn
""")
STATUS_HEADERS = phrases("decision, outcome, progress, stage, status")
FULFILLED = phrases("""
    accepted, complete, delivered, disbursed, done, executed, fulfilled, in service, in use, operating, operational,
    posted, processed, settled, successful
""")
# With one of these a claim says that a row did happen, unless one of the next comes just before it.
DONE = phrases("""
    approved, awarded, bought, built, completed, cost, finished, funded, gave, given, got, granted, installed, issued,
    opened, paid, received, secured, sold, spent, won
""")
UNREAL = phrases("could, if, may, might, never, not, should, to, will, would")
UNIT_HEADERS = phrases("ccy, currency, uom")
LABELS = phrases("code, id, phone, position, rank, ref, reference, zip")
PERIOD_HEADERS = phrases("date, day, fy, month, period, season, year")
COMPANY_SUFFIXES = phrases("co, corp, inc, limited, llc, llp, ltd, plc")
YES, NO = phrases("yes, y, true"), phrases("no, n, false")
