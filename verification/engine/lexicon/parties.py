"""The words that tell a person's name from a body's or a place's. All are in lower case."""

from verification.engine.lexicon import phrases, word_set

BODIES = word_set("""
    academy administration agency air airline airlines airways alliance army assembly associates association authority
    bank board brewery brothers bureau cabinet campaign capital care caucus center centers centre chamber charity
    chemical chemicals church clinic club co coalition college command commission committee company conference congress
    constabulary construction consulting corp corporation corps council court dairy department development developments
    division electric energy engineering enterprises express farms federation finance financial foods force forum
    foundation fund gas gazette government group guard guild haulage health healthcare herald holdings homes hospital
    hotel house housing inc industries institute institution insurance international investments journal laboratories
    laboratory labs league ledger library limited line lines llc llp logistics ltd management manufacturing media mills
    mining ministry motors museum nations navy network news observer office oil optics organisation organization
    parliament partners partnership party patrol pentagon petroleum pharma pharmaceuticals plc police post power press
    project properties radio rail railway railways realty reserve resources school schools securities senate service
    services shipping society solutions sons steel stores studios systems technologies telecom times transit transport
    tribunal tribune trust union united university utilities ventures water works
""")
# "The company" is the body that was last named.
A_BODY = word_set("""
    agency airline bank board charity club company contractor council department developer firm force group hospital
    landlord manufacturer ministry operator organisation organization retailer school trust union university utility
""")
# These are named for where they are, so "Millbrook" alone is not Millbrook City Council.
OF_A_PLACE = word_set("""
    authority board college committee council court department gazette government herald hospital journal library museum
    news office police post radio school times tribune university water
""")
PLACES = word_set("""
    airport avenue bay beach borough boulevard bridge canal city close coast county creek district drive east falls
    forest fork gardens gate harbor harbour heights highway hill hills island islands lake lane mountain mountains ocean
    parish park pier plaza point prairie province quay region republic river road row sea springs square state states
    station street terminal terrace town township valley village way west
""")
OPENS_A_PLACE = word_set("cape east fort lake las los mount new north port river saint san santa south st west")
# What bears a name, and is nobody and nowhere.
THINGS = word_set("""
    accord act age agreement amendment award awards bill bowl code constitution convention cup day deal depression era
    eve festival games index initiative law medal olympics plan prize program programme protocol report revolution rule
    scheme series show summit treaty war week christmas easter god internet medicaid medicare thanksgiving ceo cfo gdp
    hiv aids covid dna tv ai id ok
""")
PEOPLES = word_set("""
    afghan african american arab armenian asian australian black brazilian british canadian catholic chinese christian
    conservative cuban democrat democratic dutch egyptian english european french german greek hindu hispanic indian
    iranian iraqi irish islamic israeli italian japanese jew jewish korean latino liberal libyan mexican muslim nigerian
    pakistani palestinian polish republican russian saudi scottish spanish swedish swiss syrian tory turkish ukrainian
    welsh western
""")
KNOWN_PLACES = phrases("""
    afghanistan, africa, algeria, america, argentina, asia, australia, austria, bangladesh, belgium, brazil, britain,
    canada, chile, china, colombia, cuba, denmark, egypt, england, ethiopia, europe, finland, france, gaza, germany,
    ghana, greece, haiti, hong kong, hungary, india, indonesia, iran, iraq, ireland, israel, italy, japan, kenya, korea,
    lebanon, libya, malaysia, mexico, morocco, netherlands, nigeria, norway, pakistan, peru, philippines, poland,
    portugal, puerto rico, qatar, romania, russia, saudi arabia, scotland, singapore, somalia, spain, sri lanka, sudan,
    sweden, switzerland, syria, taiwan, thailand, turkey, u.k., u.s., uk, ukraine, united kingdom, us, usa, venezuela,
    vietnam, wales, yemen, alabama, alaska, arizona, arkansas, california, colorado, connecticut, d.c., delaware,
    florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland,
    massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada, ohio, oklahoma, oregon,
    pennsylvania, tennessee, texas, utah, vermont, virginia, washington, wisconsin, wyoming, atlanta, baghdad, beijing,
    berlin, boston, brussels, cairo, chicago, delhi, detroit, dublin, jerusalem, london, madrid, miami, moscow, paris,
    philadelphia, rome, seattle, sydney, tehran, tokyo, toronto
""")
AFTER_A_PLACE = word_set("area district neighborhood neighbourhood region suburb ward")
BEFORE_A_PLACE = word_set("in near across outside throughout around")
# With a capital because they open a sentence or stand before a name, of which they are no part.
NO_PART_OF_A_NAME = word_set("""
    acting ago already analysis another asked both citing controversial current data earlier embattled even every
    everybody everyone evidence ex few fifth first following former fourth given gunmen incumbent just last late later
    like management meet nearby nearly next nobody of only outgoing perhaps plus police research retired second several
    sixth someone sometimes speaking staff testimony the third today tomorrow tonight unlike veteran yes yesterday
""")
MORE_TITLES = word_set("""
    adm candidate cllr cmdr congressman congresswoman det father imam insp lady maj mp mx nominee pastor rabbi sister
    supt whip
""")
TITLES_AND_NAMES = word_set("bishop dean judge justice king pope prince queen")
BODIES_AND_SURNAMES = word_set("bank church court homes house mills post power steel")
PLACES_AND_SURNAMES = word_set("beach bridge close gate forest hill lake lane park west")
SUFFIXES = word_set("jr sr ii iii")
# As a sentence's subject, one of these is who the next "he" or "she" is, and has no name.
SOMEONE = word_set("""
    aide boy colleague driver employee friend girl lawyer man neighbor neighbour nurse officer official patient person
    resident source spokesman spokesperson spokeswoman student suspect teacher tenant victim witness woman worker wife
    husband son daughter mother father brother sister
""")

NICKNAMES = phrases("""
    andy andrew, bernie bernard, betty elizabeth, bill william, bob robert, charlie charles, chuck charles, dave david,
    dick richard, jack john, jim james, joe joseph, jon john, kate katherine, liz elizabeth, mike michael,
    nick nicholas, rick richard, steve stephen, sue susan, ted edward, tom thomas, tony anthony
""")

# Common given names. They tell whom "she" means where a man and a woman have both been named.
WOMEN = word_set("""
    abigail ada aisha alexandra alice alicia alison amanda amelia amina amy ana andrea angela anita ann anna anne april
    barbara beatrice beth betty brenda carla carmen carol caroline carolyn catherine cecilia celia charlotte cheryl
    chloe christina christine claire clara cynthia deborah debra denise diana diane dianne donna dorothy eileen elaine
    eleanor elena elizabeth ella ellen emily emma erica erin esther eva evelyn fatima fiona frances gail gloria grace
    greta hannah harriet heather helen helena hillary holly imogen ines ingrid irene isabel isabella jacqueline jane
    janet janice jennifer jenny jessica jill joan joanna joanne josephine joyce judith judy julia julie june karen kate
    katherine kathleen kathryn katie kimberly kirsten laura lauren leah leila lena linda lisa lois loretta louise lucia
    lucy lydia margaret maria marie marilyn marta martha mary maya megan mei melissa michele michelle miriam molly
    monica nadia nancy naomi natalie natasha nicole nina nora olga olivia pamela patricia paula priya rachel rebecca
    rita rosa rose ruth sally samantha sandra sara sarah sharon sheila shirley sofia sonia sophia sophie stephanie susan
    suzanne sylvia tanya teresa tessa theresa tina valerie vanessa veronica victoria wendy yasmin yvonne zoe
""")
MEN = word_set("""
    aaron adam ahmed alan albert alexander ali andrew andy anthony antonio arthur barry ben benjamin bernard bernie bill
    bob brad brett brian bruce carl carlos charles charlie christopher chuck colin craig dan daniel darren dave david
    dennis derek desmond diego donald doug douglas duncan ed edward eric ethan felix francis frank fred gary gavin
    geoffrey george gerald gordon graham greg gregory harold harry hassan henry howard hugh ian ibrahim ivan jack jacob
    jake james jason javier jeff jeffrey jeremy jerry jim joe joel john jon jonathan jorge jose joseph josh joshua juan
    justin karl keith ken kenneth kevin larry lawrence leo leonard liam louis luis luke malcolm marco marcus mark martin
    matt matthew michael miguel mike mitch mohammed muhammad nathan neil nicholas nick nigel noah oliver omar oscar owen
    patrick paul pedro pete peter philip rafael raj ralph ray raymond richard rick rob robert rod roger ron ronald roy
    russell ryan samuel scott sean simon stanley stephen steve steven stuart ted thomas tim timothy tobias todd tom tony
    trevor victor vincent vladimir walter warren wayne william
""")
