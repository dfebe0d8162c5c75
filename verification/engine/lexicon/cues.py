"""Words by which a text limits, doubts, disowns or revises what it says."""

from verification.engine.lexicon import phrases

NEGATIONS = phrases("""
    no, not, never, none, nobody, no one, nothing, neither, nor, without, cannot, can't, won't, don't, doesn't, didn't,
    isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, wouldn't, couldn't, shouldn't
""")

# Each qualifier stands under the words that would turn it into a plain yes and a plain no.
POSSIBILITIES = {
    ("will", "can not"): phrases("may, might, could"),
    ("", "not"): phrases("possibly, perhaps, probably, likely, potentially, apparently, reportedly, presumably"),
    ("confirmed", "disproved"): phrases("""
        possible, probable, unconfirmed, would not confirm, declined to confirm, refused to confirm,
        would neither confirm nor deny, neither confirmed nor denied
    """),
    ("have proved", "have disproved"): phrases("suggest, suggests, suggested, believe, believes, suspect, suspects"),
    ("is known to", "is known not to"): phrases("appears to, appear to, appeared to, seems to, seem to, seemed to"),
    ("known to", "known not to"): phrases("believed to, thought to, rumoured to, rumored to, is said to"),
    ("is certain to", "is certain not to"): phrases("""
        is forecast to, are forecast to, is projected to, are projected to, is predicted to, are predicted to
    """),
    ("knows that", "denies that"): phrases(
        "forecasts that, forecast that, predicts that, predicted that, projects that"
    ),
}
ALLEGATIONS = {
    ("", "never"): phrases("allegedly"),
    ("proven", "disproven"): phrases("alleged"),
    ("have proved", "have disproved"): phrases("allege, alleges"),
    ("proving", "disproving"): phrases("alleging"),
    ("convicted", "cleared"): phrases("accused, accuse, accuses"),
    ("found guilty", "found not guilty"): phrases("charged, indicted, suspected"),
    ("for", "but cleared of"): phrases("on suspicion of"),
}
DOUBTS = phrases("""
    claims, claimed, claiming, feared, thought, believed, presumed, indicate, indicates, hints, hint, points to,
    too early, unproven, unverified, not confirmed, projected, forecast, in theory, some experts, some say, speculation,
    rumour, rumor, allegation, allegations, suspicion, chance, possible, expect, expects, predict, predicts
""")
CLOSING_DOUBTS = phrases("""
    believe, believes, police suspect, police fear, think, thinks, suggest, suggests, allege, alleges,
    seems, appears, is thought, is believed, is feared, is alleged, is claimed, is rumoured, is rumored
""")
# A claim with one of these has kept some of its source's doubt.
CAUTIONS = phrases("""
    can, able, would, allegation, allegations, appears, seems, rumoured, rumored, suspicion, think, thinks, thought,
    believed, fear, fears, feared, considered, considering, regarded, claimed, claims, expected, potential, supposedly,
    purportedly, speculated, legend, allowed, expect, expects, forecast, forecasts, predict, predicts, predicted,
    projected, projection, projections, guidance, on course, on track, set to
""")
# These keep the doubt over a crime that they name, but not over one that is told as fact beside them.
PROCEEDINGS = phrases("charge, charges, arrested, sued, lawsuit")
# What these say is one side's case, until a court has found it so.
PARTIES = phrases("""
    complaint, lawsuit, suit, indictment, affidavit, charging documents, prosecutors, prosecutor, prosecution,
    plaintiffs, plaintiff, claimant, claimants
""")
POLICE = phrases("police, officers, detectives, deputies, investigators, authorities, sheriff, sheriff's office")
VERDICTS = phrases("convicted, conviction, guilty, sentenced, sentencing, jailed, confessed, ruled, upheld")
# On these, a party's word is as good as any.
PROCEDURES = phrases("trial, hearing, filed, court, bail, custody, appeal, faces, dropped, extradited")
UNCHECKED = phrases("""
    could not verify, could not be verified, could not confirm, could not be confirmed, could neither confirm,
    unable to verify, unable to confirm, not been verified, not been independently, not be independently,
    not independently, offered no evidence, gave no evidence, provided no evidence, without evidence,
    without providing evidence, without offering evidence
""")

ASKING = phrases("ask, asks, asked, asking, question, questioned, questions, whether, wondered, put it to")
NON_ANSWERS = phrases("""
    no, not, never, can't, cannot, don't, won't, comment, to check, look into, looking into, next question, decline,
    declined, your words, you say
""")

INTENTIONS = {
    ("did", "will never"): phrases("will, would"),
    ("did", "refuses to"): phrases("""
        plans to, plan to, intends to, intend to, intended to, aims to, hopes to, expects to, agreed to, proposes to,
        pledged to, promised to, wants to, is expected to, are expected to, is due to, are due to, is set to,
        are set to, is scheduled to, are scheduled to, is planning to, are planning to
    """),
}
# A claim with one of these speaks of a plan too.
FORWARD_LOOKING = phrases("""
    plan, plans, planned, intend, intends, intention, proposed, proposal, proposes, announced, announces, agreed,
    agreement, deal, expected, due, scheduled, slated, earmarked, going to, should, shall, to be, pledged, promised,
    vowed, ruled out, approved, voted, next, upcoming, future, could, may, might, won't, aims, decided, wants, is to,
    are to
""")
NOT_BEFORE_A_PAST_VERB = phrases("to, be, being, is, are, the, a, an")
PENDING = phrases("""
    not yet, yet to, has not been, have not been, had not, still needs, still requires, not expected,
    pending, awaiting, awaits, no date, for now, until then, remains in, remain on, under review
""")

RECORDS = phrases("record, all time, ever, in history, unprecedented")
HIGHEST = phrases("biggest, largest, busiest, greatest, longest, tallest, most popular, most used, most expensive")
PEAKS = phrases("peak, peaked, record, the most, the least, all time, top, topped, led")
SHARED_RANKS = phrases("one of, among, some of, joint")
NARROWER_KINDS = phrases("private, state, independent, foreign, listed, surviving, peacetime, female, woman, male")
NARROWER_TIMES = phrases("""
    of the year, of the winter, of the summer, of the season, this year, this season, this century, in living memory,
    since the war
""")
NOT_SUPERLATIVES = phrases("""
    interest, protest, forest, harvest, request, arrest, invest, suggest, contest, honest, modest, latest, midwest,
    northwest, southwest, unrest, priest, inquest, conquest, digest, manifest, earnest, nearest, closest, rainforest
""")
LOWER_RANKS = phrases("second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, 2nd, 3rd, 4th, 5th")

CONTRASTS = phrases("but, yet, although, though, however, unless, if, except, provided, only")

DENIALS = phrases("""
    false, falsely, untrue, not true, incorrect, myth, hoax, fake, fabricated, debunked, baseless, unfounded, bogus,
    doctored, staged, satire, satirical, no evidence, no basis, no truth, never happened, misconception, apocryphal,
    disproved, disproven, discredited, is wrong, was wrong, are wrong, nonsense
""")
HEARSAY = phrases("""
    claim, claims, claimed, claiming, rumour, rumours, rumor, rumors, post, posts, viral, photo, image, story, tale,
    legend, belief, believe, widely, circulating, shared, meme, message, video, repeated, repeatedly, often said,
    according to
""")
EXHIBITS = phrases("""
    audio, clip, footage, image, images, photo, photograph, photos, picture, pictures, recording, screenshot, video,
    scene was
""")
MISTAKENLY = phrases("incorrectly, wrongly, mistakenly, erroneously, in error")
RETRACTIONS = MISTAKENLY | phrases("earlier version, previous version, original version, misstated, misidentified")
MISREPORTS = phrases("""
    reported, identified, named, attributed, gave, included, listed, referred, suggested, implied, published
""")

# These may revise a figure, or only tell what has changed since.
LATER_NEWS = phrases("update, has risen to, have risen to, now stands at, has now, have now, has since, have since")
WRONG_FIGURES = phrases("figure was wrong, figure was incorrect, number was wrong, number was incorrect")
REVISIONS = (
    LATER_NEWS
    | WRONG_FIGURES
    | phrases("""
    revise, revised, revises, revising, revision, correction, corrected, correct figure, updated, supersedes,
    superseded, restated, amended, recount, recounted, downgraded, now puts, now says, later said, later put,
    later lowered, later raised, final report, final figure, final count, final tally, final estimate, first put,
    first reported, lowered the count, lowered the toll, lowered the figure, raised the count, raised the toll,
    raised the figure, lowered its estimate, raised its estimate, replaces the figure, replaces the estimate,
    replaces the total
""")
)
# These mark a value as the one that was replaced.
AT_FIRST = phrases("""
    previously, originally, initially, at first, first reported, first estimate, first estimated, first put, first said,
    first announced, first published, first measured, first thought, initial, interim, preliminary, provisional
""")
SUPERSEDED = phrases(
    "earlier, previous, original, had put, had said, had reported, had estimated, supersedes, replaces"
)
INSTEAD_OF = phrases("from, not, instead of, rather than")
REPLACING = phrases("revise, revises, revised, revising, corrects, corrected, correcting, replacing, superseding")
ENDINGS = phrases("""
    no longer, former, formerly, retired, retirement, stepped down, stood down, resigned, used to, until last,
    handed over, succeeded, took over, replaced, predecessor, successor
""")
SUCCESSIONS = phrases("""
    now, current, currently, until, onward, onwards, previously, with effect from
""")

# They tie a sentence to the draft around it, and no source can confirm them.
CONNECTIVES = phrases("""
    meanwhile, however, by comparison, by contrast, in contrast, even so, nevertheless, nonetheless, still, moreover,
    furthermore, in addition, additionally, also, indeed, in fact, for example, for instance, for its part, overall,
    separately, likewise, similarly, in turn, instead, but, and, yet, so
""")


OUTCOMES = phrases("""
    profit, loss, surplus, deficit, win, victory, defeat, success, failure, majority, minority, approval, rejection,
    support, opposition, supporter, opponent, conviction, acquittal, ban, legal, illegal, guilty, innocent, safe, unsafe
""")


COMPARATIVES = phrases("""
    up, down, double, twice, triple, half, times, more, less, fewer, higher, lower, highest, lowest, rise of, gain of,
    increase of, jump of, fall of, drop of, decline of, decrease of
""")
