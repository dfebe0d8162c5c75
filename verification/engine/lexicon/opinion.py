"""Wording that marks a sentence as something other than a statement of fact."""

import re

from verification.engine.claim import SkipReason
from verification.engine.lexicon import word_set

# In lower-case text, each is enough to skip a sentence with no figure, date, quotation, attribution or citation.
PLAIN = {
    SkipReason.PREFERENCE: re.compile(
        r"\b(?:(?:i|we)(?:'d| would)? (?:really |much |still )?(?:prefer|love|like|hate|adore|wish|rather)"
        r"|(?:my|our) favou?rite)\b"
    ),
    SkipReason.PREDICTION: re.compile(
        r"\b(?:(?:my|our) (?:own |best )?(?:bet|guess|hunch|prediction|money is)"
        r"|i(?:'d| would)? (?:predict|bet|suspect|expect|doubt|wager)|time will tell|remains to be seen"
        r"|any(?:body|one)'s guess|mark my words|(?:don't|do not) (?:be surprised|hold your breath|bet|expect)"
        r"|will (?:surely|no doubt|doubtless|almost certainly|probably|inevitably)|chances are|odds are)\b|^expect "
    ),
    SkipReason.OPINION: re.compile(
        r"\b(?:(?:i|we) (?:think|believe|feel|reckon|hope|fear)|in (?:my|our) (?:view|opinion|book)|if you ask me"
        r"|to my mind|ought to|(?:seems?|feels?|sounds?) like|(?:it is|it's) (?:hard|tempting|difficult) (?:not )?to"
        r"|(?:it is|it's) (?:high )?time (?:to|for|that)|deserves?|a (?:shame|pity|disgrace|travesty))\b"
        r"|\b(?:is|are|was|were|be) (?:an? )?(?:\w+ly |utter |total )?(?:disaster|mess|joke|farce|absurd|ridiculous"
        r"|outrageous|shameful|disgraceful|wonderful|beautiful|ugly|stupid|terrible|awful|brilliant|overrated)\W*$"
        r"|^(?:frankly|honestly|personally)\b"
    ),
    SkipReason.RHETORIC: re.compile(
        r"^(?:(?:but|and|so|now),? )?(?:let's|let us|imagine|picture (?:this|a|the)|make no mistake|think about"
        r"|welcome to|so much for|thanks? (?:you|for)|good luck|go figure|call it|click|subscribe|sign up|read more)\b"
    ),
    SkipReason.DEFINITION: re.compile(
        r"\b(?:by definition|is defined as|is (?:another|a fancy) (?:word|name|term) for)\b"
        r"|^the (?:term|word|phrase) .{1,40}? (?:means|refers to)\b"
        r"|^an? \w+ is (?:simply |just )?(?:an? \w+|some(?:one|thing)) (?:that|who|which|in which|where)\b"
    ),
    SkipReason.TAUTOLOGY: re.compile(
        r"^(?:an? |the )?(\w+(?: \w+)?) (?:is|are|will be) (?:still |just )?(?:an? |the )?\1\W*$"
        r"|\bis what it is\b|^either .{1,60} or (?:it|they|he|she) (?:\w+ not|\w+n't)\W*$"
    ),
}

CREDIT_LINE = re.compile(r"(?:By|Photo|Photograph|Image|Credit|Illustration|Edited|Reporting)(?::| by)? [A-Z]")

# The writer's own forecast is no fact, though it names a year.
OWN_FORECAST = re.compile(
    r"^(?:i (?:think|believe|predict|bet|suspect|expect|doubt)|my (?:bet|guess|prediction))\b.*\bwill\b"
)

# These promise a record or a report behind the sentence, or a fact in an aside, however it is worded.
CHECKABLE = re.compile(
    r"\b(?:allegedly|reportedly|on record|(?:a|the) record (?:high|low|number)|ever recorded|last (?:year|month|week)"
    r"|never (?:before )?(?:\w+ )(?:(?:so|this|as) (?:high|low|many|few|much|large|small)|higher|lower|more|fewer)"
    r"|(?:is|are|was|were) (?:due|scheduled|expected|required|accused|charged|convicted) (?:to|of|with|for)"
    r"|(?:stud(?:y|ies)|survey|poll|audit|report|records|data|figures) (?:\w+ )?(?:show|shows|showed|found|finds))\b"
    r"|, (?:who|whose|which) [^,]+,|\bwho (?:was|were|had) "
)

FIRST_OR_SECOND_PERSON = word_set("i me my we us our ourselves you your yourself i'm i've we're we've you're you'll")
RHETORICAL = FIRST_OR_SECOND_PERSON | word_set(
    "could would should can might if any anyone anybody ever not possibly else"
)
OBLIGATION = word_set("should shouldn't must ought need needs deserve deserves")
POSSIBILITY = word_set("may might could would wouldn't can can't cannot perhaps maybe probably likely seem seems")
FUTURE = word_set("will won't going bound ever")
EMPHASIS = word_set("""
    very too so really simply just even quite rather hardly surely certainly clearly obviously indeed truly merely
    actually utterly entirely enough course nothing anything everything nobody anyone everyone anybody always never
    unfortunately fortunately sadly thankfully little much such whatever somehow least
""")
JUDGEMENT = word_set("""
    good bad better worse best worst great terrible awful wonderful beautiful ugly pretty lovely charming right wrong
    fair unfair wise foolish stupid silly absurd ridiculous reckless bold brave cowardly shameful outrageous
    disgraceful brilliant sensible smart clever poor sad happy strange odd easy hard simple important worth
    dangerous disastrous disaster mess madness nonsense folly mistake truth true real moral evil cruel greedy
    cynical hypocrisy propaganda elite elites regime so-called hope fear shame blame sympathy courage wisdom
    remarkable extraordinary impressive perfect pathetic appalling admirable depressing delightful dreadful
    magic joy pleasure comfort lesson irony luck lucky
""")
LEANING = (FIRST_OR_SECOND_PERSON, OBLIGATION, POSSIBILITY, FUTURE, EMPHASIS, JUDGEMENT)
