"""The words of an accusation, and of a private detail. A "*" is up to four words of any kind, and "@" is a name."""

from verification.engine.lexicon import phrases

# What someone does. Every inflection of the first word counts.
DEEDS = phrases("""
    abduct, abuse, accept * free, accept * gifts, accept * in exchange for, accept * in return for,
    accept * payments from, alter * logs, alter * records, alter * results, assault, attack * with, award * brother,
    award * contract to * brother-in-law, award * friend, award * son, award * wife, backdate, beat * girlfriend,
    beat * inmate, beat * prisoner, beat * unconscious, beat * wife, beat her, beat him, beat up, bilk,
    bill * for * never, blackmail, breach, break * law, break * laws, break * rules, bribe, brutalise, bully,
    bury * report, bypass * rules, cheat, choke, circumvent, coerce, collude, con, conceal, confiscate * passports,
    conspire, contaminate, cook * books, copy * from * thesis, copy * without, counterfeit, cover it up, cover up,
    cut corners, deceive, defame, defraud, delete * evidence, delete * records, destroy * documents, destroy * evidence,
    destroy * files, destroy * footage, destroy * records, discharge * sewage, discharge * waste, discriminate,
    divert * donations, divert * funds, divert * money, doctor, dodge * tax, dodge * taxes, double-bill, drink on duty,
    drive drunk, dump * chemicals, dump * into, dump * sewage, dump * waste, dupe, embellish, embezzle, endanger, evade,
    evade * sanctions, evade * tax, evade * taxes, exaggerate, exploit, exploit * staff, exploit * workers,
    expose himself, extort, fabricate, fail * drug test, fail to declare, fail to disclose, fail to inspect,
    fail to pay, fail to protect, fail to report, fail to warn, fake, falsify, file * false, file false, fix * match,
    fix * matches, fix prices, flee the scene, fleece, flout, forge, funnel * to, give * contract to * brother,
    give * contract to * son, give * job to * nephew, give * job to * son, give false, grab * throat, groom, grope,
    hack into, harass, hide * assets, hide * evidence, hide * from * public, hide * from auditors,
    hide * from inspectors, hide * from investors, hide * from police, hide * from regulators, hide * losses,
    hit * child, hit * patient, hit * students, hit * wife, hit children, humiliate, hush up, ignore * complaints,
    ignore * reports, ignore * rules, ignore * warnings, impersonate, inflate * bills, inflate * expenses,
    inflate * figures, inflate * invoices, inflate * numbers, intimidate, invent * data, invent * quotes,
    invent * sources, kick * prisoner, kidnap, kill * by, kill * husband, kill * man, kill * people, kill * wife,
    kill * woman, know * was false, know * was unsafe, know * were unsafe, know about * did nothing,
    know about * for years, launder, leak * classified, leak * confidential, libel, lie, lift * passages, loot,
    make * false, make false, make up * quotes, manipulate * data, manipulate * figures, manipulate * market,
    manipulate * prices, manipulate * results, misappropriate, mishandle, mislead, misreport, misrepresent, misspend,
    mistreat, misuse, molest, murder, neglect, obstruct * inquiry, obstruct * investigation, obstruct justice, overbill,
    overcharge, overstate, owe * back wages, owe * in unpaid, pad * expenses, pay * below * minimum,
    pay * less than * minimum, pay herself, pay himself, perjure, plagiarise, plagiarize, plant * evidence, plant * gun,
    plant drugs, pocket, poison, pollute, pour * into * river, prey on, pump * sewage, punch, rape, refuse to hire,
    refuse to pay, refuse to rent to, release * sewage, retaliate, rig, rig * bids, rip off, rob, sabotage, scam,
    sell * data without, set fire, shoot * dead, shoot * man, shoot and kill, shoot and killed, shoplift, shortchange,
    shred * documents, shred * records, siphon, skim, skip * inspections, slander, slap, sleep on duty, smuggle,
    spend * on gambling, spend * on herself, spend * on himself, spy on, stab, stalk, steal, steer * contract,
    steer * contracts, strangle, submit * false, submit false, suppress * evidence, suppress * report, swindle,
    take * cash from, take * in exchange for, take * in return for, take * money from, tamper, threaten * staff,
    threaten * tenants, threaten * violence, threaten * witness, threaten her, threaten him, threaten to evict,
    threaten to fire, threaten to kill, torture, traffic, underpay, underreport, understate, use * card to,
    use * funds to pay for, use * money to buy, use * slur, use * slurs, vandalise, vandalize, violate, wiretap,
    withhold * deposits, withhold * evidence, withhold * pay, withhold * wages
""")
IRREGULAR = {
    "beat": "beaten",
    "break": "broke broken",
    "drive": "drove driven",
    "fight": "fought",
    "give": "gave given",
    "hide": "hid hidden",
    "know": "knew known",
    "lie": "lying",
    "make": "made",
    "mislead": "misled",
    "misspend": "misspent",
    "pay": "paid",
    "sell": "sold",
    "shoot": "shot",
    "spend": "spent",
    "steal": "stole stolen",
    "take": "took taken",
    "traffic": "trafficked trafficking",
    "underpay": "underpaid",
    "undergo": "underwent undergone",
    "withhold": "withheld",
    "write": "wrote written",
}
# What someone is accused of not doing.
DUTIES = phrases("declare, disclose, pay * tax, pay * taxes, pay * wages, pay * workers, pay * staff, pay * support")
# These make wrongdoing of whatever the subject did.
WRONGLY = phrases("""
    against the law, against the rules, below * minimum wage, corruptly, despite * warnings, despite knowing,
    dishonestly, falsely, for * never delivered, for * never performed, for * never provided, for * own benefit,
    for * own use, for personal gain, for personal use, fraudulently, illegally, improperly, in * own name,
    in breach of, in retaliation, in violation of, inappropriately, into * own account, into * personal account,
    knowingly, negligently, never earned, never held, never received, no-show, off the books, on personal expenses,
    owned by * brother, owned by * husband, owned by * son, owned by * wife, racially, recklessly, sexually,
    that did not exist, that never happened, that never took place, that was false, that were false, to * own account,
    to * own company, to * own firm, to * personal account, told no one, under the influence, under the table,
    unlawfully, unpaid overtime, was a lie, which was false, which was untrue, while drunk, while intoxicated,
    without * approval, without * authorisation, without * authorization, without * bidding, without * bids,
    without * consent, without * knowledge, without * licence, without * license, without * permission,
    without * permit, without * tender, without * warrant, without attribution, without credit, without declaring,
    without disclosing, without telling, wrongfully
""")
OFFENCES = phrases("""
    abuse, abuses, abusive, antisemitic, antisemitism, arson, assault, assault and battery, assaulting, assaults,
    blackmail, blackmailing, bogus, breaches, bribe, bribery, bribes, brutality, bullying, burglaries, burglary,
    child labor, child labour, collusion, conflict of interest, conflicts of interest, conspiracy, corrupt, corruption,
    cover-up, coverup, crime, crimes, cronyism, cruelty, deception, deceptive, discrimination, discriminatory, doctored,
    domestic violence, doping, drink-driving, drunk driving, embezzlement, excessive force, extortion, fabricated,
    fake invoices, false statements, falsified, favoritism, favouritism, felonies, felony, forged, forgery, fraud,
    frauds, fraudulent, harassment, homicide, homophobic, hush money, illegal, illicit, improper, impropriety,
    inappropriate, infringement, insider trading, intimidation, irregularities, kickback, kickbacks, kidnapping, lewd,
    lies, malfeasance, malpractice, manslaughter, misappropriation, misconduct, misleading, mismanagement, misogynistic,
    mistreatment, misuse, money laundering, murder, murders, neglect, negligence, nepotism, obstruction of justice,
    perjury, phony, plagiarism, poaching, ponzi scheme, price fixing, price-fixing, racism, racist, racketeering, rape,
    rapes, retaliation, robbery, scam, scams, sexism, sexist, sexual advances, sham, smuggling, stalking, stolen,
    tax evasion, theft, thefts, trafficking, treason, unauthorised, unauthorized, undeclared, undisclosed, unethical,
    unlawful, unlicensed, unwanted advances, violation, violations, wage theft, war crimes, wrongdoing
""")
PUNISHED = phrases("""
    banned, behind, blamed, caught, cited, complicit, disciplined, dismissed, engaged, expelled, facing, fired, held,
    implicated, investigated, involved, known, liable, linked, removed, responsible, running, sacked, serving,
    suspected, suspended, taking, tried, wanted
""")
# Who does one of these to an offence or an illness is not guilty of it, and does not have it.
OPPOSING = phrases("""
    about, accuse, address, advocate, against, allege, arrest, ban, battle, bill, book, call, campaign, charge, charity,
    cite, claim, combat, complain, condemn, convict, cover, crack, criticise, criticize, curb, cut, decry, defend,
    denounce, describe, detect, discover, discuss, document, end, endure, escape, experience, expose, face, fear, fight,
    find, fine, fled, flee, focus, found, from, halt, hear, hotline, identify, investigate, law, legislation, lose,
    lost, on, oppose, outlaw, police, prevent, probe, promise, prosecute, protect, protest, punish, record, recover,
    reduce, report, research, review, saw, see, seize, sentence, solve, speak, spoke, spot, stop, study, sue, suffer,
    survive, survivor, suspect, tackle, target, testify, to, track, train, uncover, victim, vow, warn, witness, write
""")
# After an offence or an illness, these make it a subject and not a deed.
TOPICS = phrases("""
    alien, aliens, attorney, awareness, bill, case, cases, center, centre, charity, court, crossings, defence, defense,
    drugs, figures, hotline, immigrant, immigrants, immigration, investigation, investigations, investigator, justice,
    lab, law, laws, lawyer, marriage, novel, of genius, of luck, patients, policy, prevention, prosecutor, rate, rates,
    reporter, research, rifle, rifles, rights, scene, squad, statistics, survivors, unit, victim, victims, weapon,
    weapons
""")
# Whatever follows one of these, or comes before one of the next, is an allegation.
ALLEGING = phrases("""
    accusations, affidavit says, allegation, allegations, allege, alleged, alleges, alleging, audit concluded,
    audit found, auditors found, complain, complained, complaint * claims, complaint * says, court heard,
    indictment says, inquiry found, inspectors found, internal documents show, internal emails show,
    investigation found, investigators found, investigators say, jury heard, lawsuit * claims, lawsuit * says,
    leaked * show, prosecutors said, prosecutors say, regulators found, regulators say, suit * claims, suit * says,
    tribunal found, tribunal heard, whistleblower * said, whistleblower * says, whistleblowers say
""")
ACCUSERS = phrases("""
    affidavit, audit found, charging documents, complaint, court heard, indictment, inquiry found, inspectors found,
    investigation found, jury heard, lawsuit, prosecutors, suit, tribunal heard, tribunal was told, whistleblower
""")
CULPRITS = phrases("""
    abuser, bigot, bully, cheat, con artist, con man, corrupt, criminal, crook, crooked, dishonest, drunk, felon, fraud,
    fraudster, guilty, incompetent, liar, murderer, negligent, paedophile, pedophile, predator, racist, rapist,
    sex offender, slumlord, thief, traitor, white supremacist
""")
# What is done to someone who is held to have done wrong.
PROCEEDINGS = phrases("""
    accuse, arraign, arrest, censure, charge, convict, court-martial, detain, disbar, extradite, fine, impeach,
    imprison, indict, jail, prosecute, reprimand, sanction, sentence, strike off, struck off, sue
""")
IN_TROUBLE = phrases("""
    a * criminal history, a * criminal record, a history of * arrests, a suspect, awaiting trial, being investigated,
    faced * charges, faces * allegations, faces * charges, faces * counts, faces * in prison, faces * years in,
    facing * allegations, facing * charges, found guilty, found liable, held on suspicion, in custody, lost * licence,
    lost * license, on trial, out on bail, plead guilty, pleaded guilty, pleaded no contest, pleaded not guilty,
    pleading guilty, pleads guilty, pled guilty, released on bail, served * in jail, served * in prison,
    served * sentence, serving * sentence, settled * allegations, settled * claims, spent * in prison, stood trial,
    taken into custody, the prime suspect, under * investigation, under arrest, under indictment
""")
CASES = phrases("""
    abuse claims, accusation, accusations, allegation, allegations, arrest warrant, charges, complaint, complaints,
    criminal case, fraud case, grievance, grievances, harassment claim, harassment claims, indictment, lawsuit,
    lawsuits, restraining order
""")
# Innocent senses of the words above.
IDIOMS = phrases("""
    * advantage, * disappointment, * feelings, * opportunity, * smile, * surprise, * weakness, a bond, a career,
    a coalition, a compromise, a consensus, a deal, a friendship, a glance, a march, a partnership, a path,
    a relationship, a win, above, ahead, an agreement, an alliance, awake, back tears, bases, down, in state, in wait,
    links, low, second base, the air, the ball, the limelight, the question, the show, the spotlight, third base, ties,
    to mention, to say, up, victory
""")

CONDITIONS = phrases("""
    abortion, addiction, adhd, affair, affairs, aids, alcohol, alcoholism, als, alzheimer's, anorexia, antidepressants,
    anxiety, anxiety disorder, autism, bankruptcy, bipolar, breakdown, bulimia, cancer, chemotherapy, cocaine, debt,
    dementia, depression, diabetes, dialysis, disease, disorder, drinking problem, drug problem, eating disorder,
    epilepsy, gambling debts, gambling problem, heart attack, hepatitis, heroin, herpes, hiv, hysterectomy, illness,
    infertility, ivf, leukaemia, leukemia, lithium, lupus, lymphoma, mastectomy, medical records, mental illness,
    methadone, miscarriage, mistress, multiple sclerosis, opioid, overdose, panic attack, parkinson's, psychosis, ptsd,
    schizophrenia, seizure, sexuality, std, stillbirth, stroke, suicide attempt, surgery, syphilis, transplant, tumor,
    tumour, vasectomy
""")
KINDS_OF_AFFAIRS = phrases("current, foreign, internal, international, legislative, public, veterans, world")
HAVING = phrases("""
    battle, beat, began, begin, carry on, conceive, contract, counseling for, counselling for, declare, develop, die of,
    fight, file for, had, has, have, having, hospitalised for, hospitalised with, hospitalized for, hospitalized with,
    live with, medication for, positive for, prescribed, recover from, start, struggle with, suffer, suffer from,
    survive, take, therapy for, treated for, treatment for, undergo, underwent, use
""")
PRIVATE_STATES = phrases("""
    addict, addicted, alcoholic, autistic, bankrupt, bipolar, bisexual, diabetic, diagnosed with, gay, hiv positive,
    hiv-positive, in debt, in rehab, in the country illegally, in therapy, infertile, lesbian, pregnant, schizophrenic,
    sectioned, sleeping with, suicidal, terminally ill, transgender, undocumented
""")
PRIVATE_EVENTS = phrases("""
    alcoholics anonymous, attempted suicide, behind on * mortgage, behind on * payments, behind on * rent, came out as,
    cheated on * husband, cheated on * wife, cheating on * wife, credit score, detox, ended * pregnancy, in foster care,
    in rehab, into rehab, miscarried, on benefits, on food stamps, on welfare, overdosed, overstayed * visa,
    psychiatric care, psychiatric hospital, psychiatric unit, psychiatric ward, secret child, seeing * psychiatrist,
    sees * psychiatrist, self-harm, self-harmed, sex worker, sexual relationship, slept with, terminated * pregnancy,
    tested positive, to rehab, to take * own life, took * own life, tried to kill herself, tried to kill himself,
    was born * sex, was molested, was raped, was sexually abused, was sexually assaulted, without papers
""")
IDENTIFIERS = phrases("""
    account number, bank balance, bank statements, cell number, cell phone, date of birth, home address,
    immigration status, lover, mobile number, passport number, phone number, psychiatrist, salary,
    social security number, therapist
""")
