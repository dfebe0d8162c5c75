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

# A column under one of these holds what is only alleged. One of offences does too, in a table of suspects.
ACCUSATIONS = phrases("""
    accusation, accusations, accused of, allegation, allegations, alleged, charge, charged with, charges, complaint,
    complaints, indicted for, indictment, suspected, arrested for, reason for arrest, arrest reason
""")
OFFENCES = phrases("offence, offences, offense, offenses, crime, violation, violations, misconduct")
SUSPECTS = phrases("accused, arrest, arrested, arrestee, bail, bond, booking, defendant, respondent, suspect")
# Where only the caption says that the rows are accusations, they are under one of these.
KINDS = phrases("category, conduct, description, details, issue, nature, reason, summary, type")
# What a row says of how the accusation ended.
UPHELD = phrases("admitted, convicted, conviction, founded, guilty, proved, proven, substantiated, sustained, upheld")
NOT_UPHELD = phrases("acquitted, dismissed, dropped, exonerated, overturned, quashed, vacated, awaiting trial")
# A claim with one of these is about the proceedings, and not about the deed.
OF_A_CASE = phrases("""
    accusation, accusations, acquitted, arrest, arrests, cleared of, complained, complaint, complaints, exonerated,
    investigated for, lawsuits, not guilty, on trial, overturned, quashed, settle, settled, settlement, settlements,
    suspected, under investigation
""")

# A claim with words from the first list needs some in its source, if that has words from the second.
STAGES = (
    (
        phrases("the law, new law, into law, became law, adopted, enacted, signed, final approval"),
        phrases("bill, proposal, proposed, initial approval, first reading, would ban, would bar, would be fined"),
    ),
    (phrases("paid"), phrases("fined, ordered to pay")),
    (
        phrases("denied, denies, denial"),
        phrases("don't recall, do not recall, don't remember, do not remember, not going to answer, no comment"),
    ),
    (phrases("former, fired, sacked, resigned, retired"), phrases("on leave, administrative leave")),
    (
        phrases("faces, is facing, is charged, under indictment, awaits trial, awaiting trial"),
        phrases("acquitted, charges were dropped, charges were dismissed"),
    ),
    (
        phrases("is suspended, is banned, are banned, remains suspended, remains banned"),
        phrases("reinstated, repealed, lifted"),
    ),
)
