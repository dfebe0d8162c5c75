"""Words by which a document shows that it does not stand behind what follows."""

from verification.engine.lexicon import phrases

RUMOURS = phrases("rumour, rumours, rumor, rumors, allegations, unconfirmed, unverified, unproven, speculation")
FALSEHOODS = phrases("""
    false, myth, myths, hoax, hoaxes, misinformation, disinformation, misconception, misconceptions, debunked, untrue,
    not true, fake news, fiction
""")
# "Myths and facts" heads a list of both.
NOT_RUMOURS = phrases("fact, facts, truth, how to, tips, spot, report, confirmed")
RETRACTED = phrases("retracted, retraction, withdrawn")
WORKS = phrases("article, paper, study, report, story, preprint, manuscript, publication, release, chapter")
# A pleading has its name in capitals, or a line with one of the verbs that introduces all the rest.
PLEADINGS = phrases("complaint, indictment, petition, counterclaim, particulars of claim, statement of claim")
PLEADS = phrases("allege, alleges, aver, avers, complain, complains, plead, pleads, grand jury charges")
OF_A_PLEADING = phrases("""
    allege, alleges, alleged, allegedly, allegation, accuse, accuses, accused, claims, complaint, lawsuit, suit, sued,
    suing, sues, filed, plaintiff, indictment, indicted, charged, seeks, seeking, demands
""")
