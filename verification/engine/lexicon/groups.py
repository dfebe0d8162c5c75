"""Words that pick out part of a group, and measures that are taken for one another."""

from verification.engine.lexicon import phrases

# Before a noun, each of these has a counterpart that a figure leaves out.
SUBSETS = phrases("""
    youth, young, younger, older, elderly, teenage, retired, female, male, rural, urban, suburban, coastal, inner city,
    part time, full time, first time, temporary, permanent, long term, newly, private, private sector, public sector,
    low income, high income, poorest, poorer, richest, wealthiest, disadvantaged, disabled, vaccinated, unvaccinated,
    pregnant, married, overseas, foreign, international, online, small, smaller, larger, largest, junior,
    senior, undergraduate, postgraduate, primary, secondary, detached, rented, high risk, low risk, severe,
    food, grocery, energy, fuel, core
""")
# After a noun, these begin to say which ones.
WHICH_ONES = phrases("aged, younger than, older than, living, who, whose, that, with, without, earning")

# Within a family, a figure for one measure says nothing of another.
MEASURES = (
    (
        phrases("revenue, revenues, sales, turnover, takings"),
        phrases("profit, profits, net earnings, net income"),
    ),
    (phrases("arrest, arrests, arrested"), phrases("charges, charged, counts, indicted, prosecuted, prosecutions")),
    (phrases("arrest, arrests, arrested"), phrases("conviction, convictions, convicted")),
    (
        phrases("applications, applicants, applied"),
        phrases("enrolled, enrolments, enrollments, enrolment, enrollment"),
    ),
    (phrases("order, orders, ordered"), phrases("deliveries, delivered")),
    (phrases("fine, fined"), phrases("settle, settled, settlement")),
    (phrases("debt, debts"), phrases("deficit")),
)
# One person makes many of these, or shares one with others.
NOT_PEOPLE = phrases("""
    homes, households, houses, families, properties, visits, trips, journeys, boardings, admissions, attendances,
    appointments, calls, downloads, views, doses, complaints, applications, stays, nights, parcels, meals
""")
PEOPLE = phrases("""
    people, residents, visitors, patients, users, customers, individuals, clients, callers, viewers, readers, adults,
    children, tourists, applicants
""")
# What a claim calls a criminal finding, and what falls short of one.
GUILT = phrases("guilty, convicted, conviction")
SHORT_OF_GUILT = phrases("liable, no contest, nolo contendere, without admitting, alford plea")
# The cost of a thing may rise while the thing falls.
ASPECTS = phrases("cost, costs, price, prices, value, share, proportion, fear, risk, awareness, reports, length")
LEAVING_OUT = phrases("outside, excluding, apart from, aside from, other than, except, except for, not counting")

LAST_STEPS = phrases("final, signature, sign, desk, royal assent, becomes law, already passed, already approved")
