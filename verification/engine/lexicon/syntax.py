"""Word lists for reading a draft's grammar. All are in lower case."""

from verification.engine.lexicon import calendar, word_set

BE = word_set("is are was were")
MODALS = word_set("will would can cannot could may might must shall should")
AUXILIARIES = BE | MODALS | word_set("has have had does do did")
NON_FINITE_AUXILIARIES = word_set("to be been being having")

ARTICLES = word_set("a an the")
POSSESSIVES = word_set("his her its their our my your")
DEMONSTRATIVES = word_set("this that these those")
DETERMINERS = (
    ARTICLES | POSSESSIVES | DEMONSTRATIVES | word_set("no some any each every all both many most several few another")
)
SUBJECT_PRONOUNS = word_set("he she it they we i you")
THIRD_PERSON = word_set("he she it they him her them his its their")
OBJECT_PRONOUNS = word_set("him them it")
PREPOSITIONS = word_set("""
    about above across after against along amid among around as at before behind below beside between beyond by
    despite down during for from in inside into near of off on onto out outside over past per since through
    throughout to toward towards under until up upon via with within without
""")
CONJUNCTIONS = word_set("and but or nor yet so")
SUBORDINATORS = word_set("""
    that which who whom whose if unless whether because although though while whereas when whenever where why how
    what once until
""")
NEGATIONS = word_set("not no never neither nor none nobody nothing cannot hardly")
ADVERBS = word_set("also then later now still already since again soon once first just never not even often always")
CONNECTIVES = word_set("and but yet so however meanwhile still also instead moreover nevertheless")

NUMBER_WORDS = word_set("""
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
    dozen dozens hundreds thousands millions billions half percent twice double doubled triple tripled halved
""")
MONTHS = frozenset(name[:length].lower() for name in calendar.MONTHS for length in (3, None)) | {"sept"}
WEEKDAYS = frozenset(map(str.lower, calendar.WEEKDAYS))
PERIODS = word_set("""
    year years month months week weeks weekend day days decade decades century quarter period season term semester
    session time span spring summer autumn winter morning afternoon evening night date
""")
DAYS_FROM_NOW = word_set("yesterday today tomorrow tonight")
IRREGULAR_PLURALS = word_set("people children men women police data")

HONORIFICS = {"mr": "he", "sir": "he", "lord": "he", "mrs": "she", "ms": "she", "miss": "she", "dame": "she"}
TITLES = frozenset(HONORIFICS) | word_set("""
    dr prof professor rev gov governor sen senator rep representative president chair chairman chairwoman
    director manager secretary minister chancellor mayor commissioner councillor councilor councilman councilwoman
    councilmember member alderman supervisor superintendent principal judge justice attorney counsel prosecutor
    auditor treasurer clerk sheriff chief officer detective inspector sergeant sgt lt capt captain col gen general
    coach executive ceo cfo founder editor spokesman spokeswoman spokesperson leader speaker administrator trustee
    engineer economist researcher scientist analyst resident owner teacher nurse king queen prince princess pope
""")
NAME_PARTICLES = word_set("de del della da di van von der den bin al el la le")
NOT_IN_A_PERSONS_NAME = word_set("""
    inc corp co ltd llc plc company corporation group holdings partners line lines airlines bank fund foundation
    institute university college school schools academy hospital health center centre council commission committee
    board department ministry office agency authority bureau service services association union party court
    congress senate house police times post news radio journal city county state states district kingdom republic
    street road avenue bridge park island bay river lake valley point beach port airport north south east west
    united national international federal new energy water systems technologies motors
""")
SPEAKING_BODIES = word_set("""
    company firm agency department ministry council board commission committee government administration office
    group union charity court bank university hospital district authority utility report study audit statement
""")

# After "It", these show that it stands for nothing, or for the whole sentence before.
EMPTY_IT_VERBS = word_set("""
    means meant follows followed comes came marks marked takes took seems seemed appears appeared remains remained
    turns turned helps helped matters happened happens rained snowed led leads caused prompted sparked surprised
    made makes left shows showed suggests became becomes feels felt looks looked depends represents represented
    believed thought said known expected estimated understood reported hoped feared alleged agreed decided
    announced revealed found claimed assumed argued rumored rumoured confirmed
""")
SAID_OF_THINGS = word_set("available home part visible accessible worth")
# After "They", these suit things better than the people or body that the last sentence was about.
VERBS_OF_THINGS = word_set("arrived cost weigh measure range include contain date expire")

HEDGES = word_set("""
    allegedly reportedly apparently purportedly supposedly possibly perhaps probably presumably seemingly arguably
    maybe might alleged rumored rumoured unconfirmed likely
""")
VAGUE_WORDS = word_set("""
    many some several various numerous lot lots often sometimes widely generally significant significantly
    substantial substantially considerable considerably growing increasingly things stuff somewhat
""")
VAGUE_SUBJECTS = word_set("""
    people experts critics observers studies research sources things stuff something others factors ways issues
    concerns problems changes
""")

REFERENCE_HEADINGS = frozenset(
    {"references", "sources", "bibliography", "works cited", "footnotes", "endnotes", "citations", "source list"}
    | {"notes and references", "further reading", "external links", "see also", "navigation menu", "contents"}
)
# After "and", these say which of two things came first.
NEXT_IN_TIME = word_set("then later subsequently")
