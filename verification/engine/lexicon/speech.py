"""Verbs that put words or findings down to someone."""

from verification.engine.lexicon import phrases

# These do nothing else, so they mark a speaker whatever stands beside them.
SAYING = phrases("said, says, told, wrote")
# What these introduce is someone's account, and cannot be parted from them.
SPEECH_VERBS = SAYING | phrases("""
    say, tells, writes, added, adds, asked, asks, warned, warns, argued, argues, stated, testified, explained, explains,
    recalled, recalls, noted, replied, responded, insisted, insists, acknowledged, admitted, admits, conceded,
    announced, declared, tweeted, posted, claimed, claims, alleged, alleges, confirmed, remarked, commented,
    complained, vowed, cautioned, stressed, emphasised, emphasized, joked, quipped, lamented, boasted, countered,
    retorted, shouted, denied, denies, continued
""")
# Beside a quotation these give its speaker too. Elsewhere they are often something else: "called off", "two states".
QUOTING = (SPEECH_VERBS - phrases("claims, alleged, alleges, confirmed, denied, denies, continued")) | phrases("""
    saying, writing, called, calls, described, describes, states, according to, dubbed, labelled, labeled, branded,
    promised, concluded
""")
# What a report or a study does.
FINDINGS = phrases("""
    reported, reports, found, finds, show, shows, showed, concluded, concludes, estimated, estimates, confirmed,
    disclosed, predicted, predicts, expects
""")
# What one side of a case does.
ASSERTIONS = SAYING | phrases("""
    say, states that, stated, claim, claims, claimed, contend, contends, argue, argues, argued, maintain, maintains,
    insist, insists
""")
# After any of these, what follows is not the writer's own assertion.
REPORTING = (SPEECH_VERBS | FINDINGS) | phrases("""
    according, suggest, suggests, suggested, estimate, believe, believes, believed, think, thinks, thought, expect,
    expected, forecast, feared, fears, hoped, hopes, ruled, accused, accuses, indicate, indicates, indicated, revealed,
    reveals, agreed, promised, pledged
""")
