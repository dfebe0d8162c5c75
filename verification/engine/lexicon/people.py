"""Titles, and the words that attribute speech."""

from verification.engine.lexicon import phrases

HONORIFICS = phrases("mr, mrs, ms, miss, dr, sir, dame, prof, rev, st, jr, sr")

TITLES = phrases("""
    administrator, admiral, adviser, advisor, ambassador, analyst, archbishop, attorney, attorney general, auditor,
    bishop, captain, cardinal, chair, chancellor, chief, chief constable, chief economist, chief engineer,
    chief executive, chief financial officer, chief medical officer, chief of staff, chief operating officer,
    chief scientist, chief technology officer, clerk, coach, colonel, commander, commissioner, comptroller, congressman,
    congresswoman, constable, coroner, councillor, curator, dean, detective, director, director general, editor,
    engineer, executive director, founder, general counsel, general manager, general secretary, governor, head teacher,
    inspector, judge, justice, lawyer, lecturer, lieutenant, manager, managing director, mayor, minister, owner,
    premier, president, prime minister, principal, professor, prosecutor, provost, registrar, representative, secretary,
    secretary general, senator, sergeant, sheriff, solicitor, spokesperson, superintendent, supervisor, treasurer,
    trustee
""")
TITLE_SPELLINGS = {
    "chief executive": phrases("ceo, chief executive officer"),
    "chief financial officer": phrases("cfo, finance chief, finance director"),
    "chief operating officer": phrases("coo"),
    "chief technology officer": phrases("cto"),
    "chair": phrases("chairman, chairwoman, chairperson"),
    "councillor": phrases("councilor, councilman, councilwoman, council member, councilmember, cllr"),
    "spokesperson": phrases("spokesman, spokeswoman"),
    "founder": phrases("co founder, cofounder"),
    "head teacher": phrases("headteacher, headmaster, headmistress"),
    "captain": phrases("capt."),
    "colonel": phrases("col."),
    "lieutenant": phrases("lt."),
    "sergeant": phrases("sgt., sgt"),
    "superintendent": phrases("supt., supt"),
    "senator": phrases("sen."),
    "governor": phrases("gov."),
    "representative": phrases("rep."),
}
# A deputy mayor is not the mayor.
TITLE_RANKS = phrases("deputy, vice, assistant, associate, shadow, junior, lieutenant")
STANDINGS = phrases("former, ex, retired, acting, interim, then")
APPOINTING = phrases("named, names, appointed, appoints, elected, elects")
# A transcript may label a speaker by the part that they play.
PARTS_PLAYED = phrases("""
    anchor, caller, counsel, court, defendant, guest, host, interviewee, interviewer, moderator, official, presenter,
    reporter, speaker, witness
""")

FILLERS = phrases("um, umm, uh, er, erm, ah, hmm, mm")


AGENTS = phrases("""
    he, she, they, we, it, council, government, company, firm, bank, board, city, county, state, agency, authority,
    committee, commission, court, parliament, ministry, department, club, school, hospital, union, officials, police,
    law, bill, act, rule, rules, plan, budget, deal, order, ruling, contract, agreement, airline, retailer, supermarket,
    chain, charity, operator, employer, university, trust, group, business, manufacturer, utility
""")
