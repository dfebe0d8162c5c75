"""The words of an accusation, and of a private detail. A "*" is up to four words of any kind, and "@" is a name."""

from verification.engine.lexicon import phrases

# What someone does. Every inflection of the first word counts.
DEEDS = phrases("""
    cook * books, plant drugs, plant * evidence, plant * gun, pump * sewage, release * sewage, pour * into * river,
    pay himself, pay herself, copy * from * thesis, copy * without, lift * passages, refuse to rent to, refuse to hire,
    hit children, hit * students, hit * patient, kick * prisoner, beat her, beat him, attack * with,
    confiscate * passports, know about * for years, know about * did nothing, know * was unsafe, know * were unsafe,
    know * was false, invent * quotes, invent * sources, invent * data, exaggerate, overstate, understate,
    skip * inspections, cut corners, bypass * rules, circumvent, evade, embellish, hack into, wiretap, endanger,
    exploit, humiliate, groom, grab * throat, expose himself, threaten to fire, threaten to evict, threaten her,
    threaten him, kill * people, kill * by, flee the scene, rig * bids, double-bill, bill * for * never, drink on duty,
    sleep on duty, give * contract to * brother, give * contract to * son, give * job to * son, give * job to * nephew,
    award * contract to * brother-in-law, accept * gifts, accept * free, accept * payments from, take * money from,
    owe * in unpaid, owe * back wages, abduct, abuse, assault, backdate, bilk, blackmail, bribe, brutalise, bully,
    cheat, coerce, collude, con, conspire, counterfeit, deceive, defame, defraud, discriminate, doctor, dupe, embezzle,
    extort, fabricate, fake, falsify, fleece, grope, harass, impersonate, intimidate, kidnap, launder, libel, loot,
    misappropriate, mishandle, mislead, misreport, misrepresent, misspend, mistreat, misuse, molest, murder, neglect,
    overbill, overcharge, perjure, plagiarise, plagiarize, pocket, poison, pollute, contaminate, punch, rape, retaliate,
    rig, rob, sabotage, scam, shoplift, shortchange, siphon, skim, slander, smuggle, stab, stalk, steal, strangle,
    swindle, tamper, torture, traffic, underpay, underreport, vandalise, vandalize, violate, breach, flout, forge,
    conceal, lie, slap, choke, cover up, cover it up, hush up, rip off, spy on, prey on, beat up, exploit * workers,
    exploit * staff, beat * wife, beat * girlfriend, beat * prisoner, beat * inmate, beat * unconscious, hit * wife,
    hit * child, kill * wife, kill * husband, kill * man, kill * woman, shoot * man, shoot * dead, shoot and kill,
    shoot and killed, threaten to kill, threaten * witness, threaten * violence, threaten * tenants, threaten * staff,
    break * law, break * laws, break * rules, obstruct justice, obstruct * investigation, obstruct * inquiry,
    evade * tax, evade * taxes, evade * sanctions, dodge * tax, dodge * taxes, fix prices, fix * match, fix * matches,
    dump * waste, dump * chemicals, dump * sewage, dump * into, discharge * sewage, discharge * waste,
    destroy * evidence, destroy * records, destroy * documents, destroy * footage, destroy * files,
    use * funds to pay for, use * money to buy, use * card to, spend * on gambling, delete * evidence, delete * records,
    shred * documents, shred * records, alter * records, alter * results, alter * logs, manipulate * data,
    manipulate * results, manipulate * figures, manipulate * prices, manipulate * market, inflate * figures,
    inflate * invoices, inflate * expenses, inflate * bills, inflate * numbers, pad * expenses, divert * funds,
    divert * money, divert * donations, funnel * to, hide * from regulators, hide * from investors,
    hide * from inspectors, hide * from auditors, hide * from police, hide * from * public, hide * assets,
    hide * evidence, hide * losses, suppress * report, suppress * evidence, bury * report, withhold * wages,
    withhold * evidence, withhold * pay, withhold * deposits, ignore * warnings, ignore * complaints, ignore * reports,
    ignore * rules, leak * classified, leak * confidential, steer * contract, steer * contracts, award * brother,
    award * wife, award * son, award * friend, make false, make * false, give false, file false, file * false,
    submit false, submit * false, make up * quotes, fail to disclose, fail to declare, fail to report, fail to pay,
    fail to protect, fail to warn, fail to inspect, fail * drug test, refuse to pay, pay * below * minimum,
    pay * less than * minimum, use * slur, use * slurs, spend * on himself, spend * on herself, drive drunk, set fire,
    take * cash from, accept * in exchange for, accept * in return for, take * in exchange for, take * in return for,
    sell * data without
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
    in * own name, without * bids, without * tender, without * bidding, without * authorisation,
    without * authorization, without * approval, without * knowledge, without attribution, without credit, told no one,
    never earned, never held, never received, which was untrue, which was false, that was false, that were false,
    was a lie, under the table, off the books, against the law, against the rules, despite * warnings, despite knowing,
    for * own use, for * own benefit, to * own company, to * own firm, owned by * wife, owned by * husband,
    owned by * brother, owned by * son, unpaid overtime, below * minimum wage, under the influence, no-show, illegally,
    unlawfully, fraudulently, improperly, corruptly, dishonestly, negligently, wrongfully, recklessly, falsely,
    knowingly, inappropriately, sexually, racially, in retaliation, in violation of, in breach of, without disclosing,
    without declaring, without telling, without * consent, without * permit, without * licence, without * license,
    without * permission, without * warrant, while drunk, while intoxicated, for personal use, for personal gain,
    on personal expenses, for * never performed, for * never delivered, for * never provided, that never happened,
    that never took place, that did not exist, into * own account, into * personal account, to * personal account,
    to * own account
""")
OFFENCES = phrases("""
    assault and battery, burglaries, frauds, scams, thefts, murders, rapes, assaulting, blackmailing, smuggling,
    poaching, stalking, sexism, antisemitism, favouritism, favoritism, cronyism, malfeasance, irregularities,
    misappropriation, mistreatment, intimidation, retaliation, wage theft, war crimes, breaches, infringement, lewd,
    sexist, misogynistic, homophobic, antisemitic, abusive, bogus, doctored, fabricated, phony, sham, unlicensed,
    unauthorised, unauthorized, undeclared, undisclosed, unethical, illicit, improper, inappropriate, misleading,
    deceptive, discriminatory, corrupt, abuse, abuses, arson, assault, assaults, blackmail, bribe, bribery, bribes,
    brutality, bullying, burglary, collusion, conflict of interest, conflicts of interest, conspiracy, corruption,
    cover-up, coverup, crime, crimes, cruelty, deception, discrimination, doping, domestic violence, drunk driving,
    drink-driving, embezzlement, excessive force, extortion, felony, felonies, forgery, fraud, harassment, homicide,
    hush money, impropriety, insider trading, kickback, kickbacks, kidnapping, lies, malpractice, manslaughter,
    misconduct, mismanagement, misuse, money laundering, murder, neglect, negligence, nepotism, obstruction of justice,
    perjury, plagiarism, ponzi scheme, price fixing, price-fixing, racketeering, racism, rape, robbery, scam,
    tax evasion, theft, trafficking, treason, violation, violations, wrongdoing, unwanted advances, sexual advances,
    false statements, illegal, unlawful, fraudulent, forged, falsified, stolen, racist, fake invoices, child labor,
    child labour
""")
PUNISHED = phrases("""
    fired, sacked, dismissed, suspended, disciplined, expelled, banned, removed, investigated, tried, wanted, cited,
    blamed, suspected, implicated, involved, linked, complicit, liable, responsible, held, serving, facing, running,
    taking, engaged, caught, behind, known
""")
# Who does one of these to an offence or an illness is not guilty of it, and does not have it.
OPPOSING = phrases("""
    about, address, advocate, against, allege, arrest, ban, battle, bill, book, call, campaign, charge, charity, cite,
    claim, combat, complain, condemn, convict, cover, crack, criticise, criticize, curb, cut, decry, defend, denounce,
    describe, detect, discover, discuss, document, end, endure, escape, experience, expose, face, fear, fight, find,
    fine, flee, fled, focus, found, from, halt, hear, hotline, identify, investigate, law, legislation, lose, lost, on,
    oppose, outlaw, police, prevent, probe, promise, prosecute, protect, protest, punish, record, recover, reduce,
    report, research, review, see, saw, seize, sentence, solve, speak, spoke, spot, stop, study, sue, suffer, survive,
    survivor, suspect, tackle, target, testify, to, track, train, uncover, victim, vow, warn, witness, write, accuse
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
    allege, alleged, alleges, alleging, allegation, allegations, complained, complain, accusations, lawsuit * says,
    lawsuit * claims, suit * says, suit * claims, complaint * says, complaint * claims, indictment says, affidavit says,
    prosecutors say, prosecutors said, whistleblower * says, whistleblower * said, whistleblowers say, regulators say,
    regulators found, inspectors found, investigators found, investigators say, investigation found, audit found,
    audit concluded, auditors found, inquiry found, tribunal found, tribunal heard, court heard, jury heard,
    internal emails show, internal documents show, leaked * show
""")
ACCUSERS = phrases("""
    lawsuit, suit, complaint, indictment, affidavit, whistleblower, prosecutors, charging documents, court heard,
    tribunal heard, tribunal was told, jury heard, inquiry found, audit found, inspectors found, investigation found
""")
CULPRITS = phrases("""
    abuser, bigot, bully, cheat, con artist, con man, corrupt, criminal, crook, crooked, dishonest, felon, fraud,
    fraudster, incompetent, liar, murderer, negligent, paedophile, pedophile, predator, racist, rapist, sex offender,
    slumlord, thief, traitor, guilty, drunk, white supremacist
""")
# What is done to someone who is held to have done wrong.
PROCEEDINGS = phrases("""
    arraign, detain, extradite, sanction, court-martial, accuse, arrest, censure, convict, disbar, fine, impeach,
    imprison, indict, jail, prosecute, reprimand, sentence, sue, charge, strike off, struck off
""")
IN_TROUBLE = phrases("""
    taken into custody, in custody, held on suspicion, serving * sentence, served * sentence, faces * in prison,
    faces * years in, out on bail, released on bail, awaiting trial, stood trial, found liable, a suspect,
    the prime suspect, lost * licence, lost * license, settled * claims, settled * allegations, under * investigation,
    under indictment, under arrest, on trial, plead guilty, pleads guilty, pleaded guilty, pled guilty, pleading guilty,
    pleaded not guilty, pleaded no contest, found guilty, being investigated, faces * charges, facing * charges,
    faced * charges, faces * allegations, facing * allegations, faces * counts, served * in prison, spent * in prison,
    served * in jail, a * criminal record, a * criminal history, a history of * arrests
""")
CASES = phrases("""
    fraud case, harassment claim, harassment claims, abuse claims, grievance, grievances, accusation, accusations,
    allegation, allegations, charges, complaint, complaints, indictment, lawsuit, lawsuits, restraining order,
    arrest warrant, criminal case
""")
# Innocent senses of the words above.
IDIOMS = phrases("""
    the air, * surprise, * smile, * disappointment, * feelings, * opportunity, * weakness, * advantage, the question,
    the ball, a win, victory, the show, the spotlight, the limelight, a glance, a march, second base, third base, bases,
    an alliance, a bond, a career, a path, a partnership, a deal, a relationship, a friendship, a coalition,
    a compromise, a consensus, an agreement, ahead, ties, links, above, back tears, up, to mention, to say, in state,
    in wait, low, down, awake
""")

CONDITIONS = phrases("""
    alcohol, cocaine, heroin, opioid, anxiety, panic attack, lithium, disease, disorder, illness, seizure, stillbirth,
    vasectomy, hysterectomy, mastectomy, transplant, dialysis, std, lymphoma, lupus, als, debt, abortion, addiction,
    adhd, affair, affairs, surgery, aids, alcoholism, alzheimer's, anorexia, anxiety disorder, autism, bankruptcy,
    bipolar, breakdown, bulimia, cancer, chemotherapy, dementia, depression, diabetes, drinking problem, drug problem,
    eating disorder, epilepsy, gambling debts, gambling problem, heart attack, hepatitis, herpes, hiv, infertility, ivf,
    leukaemia, leukemia, medical records, mental illness, miscarriage, mistress, multiple sclerosis, overdose,
    parkinson's, psychosis, ptsd, schizophrenia, sexuality, stroke, suicide attempt, syphilis, tumor, tumour,
    antidepressants, methadone
""")
KINDS_OF_AFFAIRS = phrases("current, foreign, internal, international, legislative, public, veterans, world")
HAVING = phrases("""
    begin, began, start, conceive, fight, beat, use, die of, prescribed, therapy for, counselling for, counseling for,
    has, had, have, having, suffer from, suffer, battle, contract, develop, recover from, struggle with, live with,
    survive, take, undergo, underwent, treated for, treatment for, medication for, hospitalised for, hospitalized for,
    hospitalised with, hospitalized with, positive for, file for, declare, carry on
""")
PRIVATE_STATES = phrases("""
    addict, addicted, alcoholic, autistic, bankrupt, bipolar, bisexual, diabetic, gay, hiv-positive, hiv positive,
    in debt, in rehab, in therapy, infertile, lesbian, pregnant, schizophrenic, sectioned, suicidal, terminally ill,
    transgender, undocumented, diagnosed with, in the country illegally, sleeping with
""")
PRIVATE_EVENTS = phrases("""
    to take * own life, took * own life, behind on * mortgage, behind on * rent, behind on * payments, without papers,
    overstayed * visa, terminated * pregnancy, ended * pregnancy, on food stamps, on benefits, on welfare, credit score,
    in foster care, self-harm, self-harmed, detox, alcoholics anonymous, cheating on * wife, cheated on * wife,
    cheated on * husband, sexual relationship, secret child, sex worker, was born * sex, tested positive,
    attempted suicide, tried to kill himself, tried to kill herself, overdosed, miscarried, slept with, came out as,
    in rehab, into rehab, to rehab, psychiatric hospital, psychiatric ward, psychiatric unit, psychiatric care,
    sees * psychiatrist, seeing * psychiatrist, was raped, was sexually assaulted, was sexually abused, was molested
""")
IDENTIFIERS = phrases("""
    cell phone, salary, bank balance, bank statements, therapist, psychiatrist, lover, home address, phone number,
    mobile number, cell number, social security number, passport number, account number, date of birth,
    immigration status
""")
