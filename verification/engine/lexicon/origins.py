"""Words that name nobody in particular."""

from verification.engine.lexicon import phrases

ANONYMOUS_BYLINE = phrases("""
    admin, administrator, anonymous, author, board, contributor, correspondent, desk, editor, editorial, editors,
    guest, newsdesk, newsroom, redaccion, redacción, redaktion, reporter, reporters, staff, team, unknown, user,
    webmaster, writer, writers
""")

# What is left of "a spokeswoman for the state statistics office" without these is the party: "statistics".
NOT_THE_PARTY = phrases("""
    a, agency, also, an, analysis, and, annual, at, but, by, copy, data, dataset, department, documents, earlier,
    estimates, figures, filing, filings, for, from, has, had, have, he, her, his, i, in, it, its, last, later, latest,
    monthly, new, news, numbers, of, office, official, officials, on, one, own, people, press, previously, published,
    recent, records, release, released, report, reports, review, s, she, source, sources, spokesman, spokesperson,
    spokeswoman, state, statement, study, survey, that, the, their, they, this, to, we, which, who
""")

CREDITING_PHRASES = (
    "according to|citing|cited by|reported by|published by|released by|compiled by|provided by|said|says"
    "|(?:data|figures|statistics|numbers|records|report|study|survey|statement|filing) (?:from|by)"
)
