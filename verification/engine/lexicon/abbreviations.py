"""The words that decide whether a full stop ends a sentence. All are in lower case, without their last stop."""

from verification.engine.lexicon import word_set

NEVER_LAST = word_set("""
    mr mrs ms mx messrs mme dr drs prof rev fr hon gov govs sen sens rep reps pres amb atty supt det insp
    gen lt col maj capt cmdr adm sgt cpl pvt pfc spc brig cllr mt v vs viz cf e.g i.e approx incl excl
""")

BEFORE_A_NUMBER = word_set("no nos fig figs p pp vol vols art sec ch para ref op est ca c b d rs tel ext pop min max")

SOMETIMES_LAST = word_set("""
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
    inc corp co cos ltd bros assn dept univ govt jr sr esq ph.d etc al ed eds st ste ave blvd rd ft sq lb lbs oz
    ala ariz calif colo conn fla ga kan ky md mich minn mont neb nev okla tenn va vt wis wyo
""")

# Abbreviations only when they have a capital: "Springfield, Mass." but "a critical mass."
STATES_LIKE_WORDS = word_set("ark del ill ind la mass miss mo ore pa wash")

# After "p.m." these carry the sentence on.
AFTER_A_CLOCK = word_set("""
    monday tuesday wednesday thursday friday saturday sunday eastern central mountain pacific
    january february march april may june july august september october november december
    jan feb aug sept oct nov dec et est edt ct cst cdt mt mst mdt pt pst pdt gmt utc bst cet cest ist aest
""")

# With a capital, these almost always begin a sentence.
OPENERS = word_set("""
    a an the this that these those it its he his she her they their we our i my you your there here
    but and yet so however meanwhile still also then now instead although though while when where if as because
    in on at by for from with after before since during under despite according about among last
    some many most both each all no none one two three other others such what who why how mr mrs ms dr
""")
