"""Words that carry grammar and not facts."""

from verification.engine.lexicon import phrases

FUNCTION_WORDS = phrases("""
    a, about, above, according, across, after, again, against, all, along, already, also, although, am, among, an, and,
    another, any, are, around, as, at, be, because, been, before, being, between, both, but, by, can, could, did, do,
    does, doing, during, each, either, even, ever, for, from, further, had, has, have, having, he, her, here, hers,
    herself, him, himself, his, how, however, i, if, in, into, is, it, its, itself, just, later, may, me, meanwhile,
    might, more, most, much, must, my, no, nor, not, now, of, off, on, once, one, onto, or, other, our, out, over, own,
    per, same, shall, she, should, since, so, some, still, such, than, that, the, their, them, themselves, then, there,
    these, they, this, those, though, through, thus, to, too, toward, towards, under, until, up, upon, us, very, via,
    was, we, well, were, what, when, where, whether, which, while, who, whom, whose, why, will, with, within, would,
    yet, you, your
""")

# A sentence that opens with one of these leans on the one before it.
BACK_REFERENCES = phrases("""
    he, she, it, they, his, her, its, their, this, that, these, those, both, the former, the latter, but, however, yet,
    instead, another, such, there, then
""")

CLAUSE_OPENERS = phrases("but, while, whereas, although, though, despite, after, when")
OPENERS_AFTER_A_COMMA = phrases("and, as, with, including, which")
COMPARISONS = phrases("against, compared with, compared to, versus, than")

IRREGULAR_FORMS = {
    form: verb
    for verb, *forms in map(
        str.split,
        phrases("""
            become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
            choose chose chosen, come came, die death deaths dead, draw drew drawn, drive drove driven,
            eat ate eaten, fall fell fallen, fight fought, find found, fly flew flown, get got, give gave given,
            go went gone, grow grew grown growth, hold held, keep kept, know knew known, lead led, leave left,
            lose lost loss losses, make made, meet met, pay paid, rise rose risen, run ran, say said,
            see saw seen, seek sought, sell sold sale sales, send sent, shoot shot, sing sang sung, sink sank sunk,
            speak spoke spoken, spend spent, stand stood, steal stole stolen, strike struck, take took taken,
            teach taught, tell told, think thought, win won, write wrote written, born birth,
            january jan, february feb, august aug, september sep sept, october oct, november nov, december dec,
            senator sen sens, governor gov, representative rep reps
        """),
    )
    for form in forms
}
IRREGULAR_PLURALS = {"children": "child", "men": "man", "women": "woman", "buses": "bus", "gases": "gas"}

# Two ways to write down the same spoken word.
HOUSE_STYLES = {
    "m": "million",
    "bn": "billion",
    "km": "kilometers",
    "kg": "kilograms",
    "programme": "program",
    "programmes": "programs",
    "defence": "defense",
    "licence": "license",
    "offence": "offense",
    "ok": "okay",
}

_SUBJECTS = phrases("i, you, we, they, he, she, it, that, there, what, who")
_SHORTENED = {"m": "am", "re": "are", "s": "is", "ve": "have", "ll": "will", "d": "would"}
_NEGATED = phrases("is, are, was, were, do, does, did, has, have, had, would, could, should")
# Two reporters take down the same speech with these in full or short, and the next or not.
# "We'll" needs its apostrophe to be told from "well". "Dont" does not.
CONTRACTIONS = {
    **{f"{who}'{short}": f"{who} {full}" for who in _SUBJECTS for short, full in _SHORTENED.items()},
    **{f"{verb}nt": f"{verb} not" for verb in _NEGATED},
    "wont": "will not",
    "cant": "can not",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "got to",
}
TIDIED_AWAY = phrases("a, an, the, that, and, so, well, like, oh, look")
