"""Common verbs, for finding where a subject ends. A regular past tense is known by its ending and needs no list."""

from verification.engine.lexicon import word_set

IRREGULAR_PAST = word_set("""
    arose ate beat became began bent bit blew bore bought broke brought built burnt came caught chose cost cut
    dealt drank drew drove dug fed fell felt fled flew forbade forgot fought found froze gave got grew heard held hid
    hit hung hurt kept knew laid led left lent let lost made meant met oversaw overcame overtook paid put quit ran
    rang read rebuilt rode rose said sang sank sat saw sent set shook shot shrank shut slid sold sought spent
    split spoke spread stole stood struck swept swore taught thought threw told took tore understood undertook
    underwent upheld went withdrew withheld woke won wore wrote
""")

NOT_PAST = word_set("hundred need speed seed feed breed creed greed indeed sacred naked hatred exceed proceed succeed")

PRESENT = word_set("""
    accept account accuse add admit affect agree aim allege allow appear apply approve argue arrive ask attract ban
    become begin believe belong bleed borrow break bring build buy call carry cause change charge claim close collect
    come compete conclude connect consist contain continue cost cover create cross cut date decline deliver deny
    depend describe develop die draw drive drop earn employ enable end equal estimate exceed exist expand expect
    expire explain face fail fall feature feed feel fight find flow fly focus follow fund gain generate get give go
    grow handle help hire hit hold hope host house include increase indicate involve join keep kill know lack last
    launch lead leave let lie live look lose maintain make manage mean measure meet move need offer open operate
    oppose oversee owe own pass pay plan play predict prevent produce propose protect provide publish put quit raise
    range rank reach receive recommend reduce refer reject rely remain replace report represent require resign return
    rise run save say seat see seek seem sell send serve set share show sit span speak spend stand start stay stop
    sue suggest supply support take teach tell think total travel treat try turn use vote want warn weigh win work
    write
""")

# After a noun or "was born and", these are active verbs, and seldom or never participles.
NEVER_PASSIVE = word_set("""
    rose fell grew came went began became took gave drew ran sank shrank stood spoke wrote broke drove flew saw
    died arrived remained stayed declined climbed jumped soared slumped surged plunged totaled totalled resigned
    worked lived graduated retired emigrated cost
""")

# These are followed by a noun even in the passive: "was arrested and fined $50".
PASSIVE_WITH_OBJECT = word_set("""
    awarded named renamed elected appointed paid sent offered handed denied granted fined charged voted called
    declared considered told made left ranked rated dubbed promised issued assigned taught asked crowned judged
    labeled labelled deemed found owed served refused allowed ordained extended raised moved
""")

# After a subject and a comma, these stand for "which was founded".
OF_ORIGIN = word_set("founded built established created formed launched published released born completed")
