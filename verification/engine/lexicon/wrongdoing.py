"""The words of an accusation, and of a private detail. A "*" is up to four words of any kind, and "@" is a name."""

from verification.engine.lexicon import phrases

# What someone does. Every inflection of the first word counts.
DEEDS = phrases("""
    abduct, abuse, assault, backdate, bilk, blackmail, bribe, brutalise, bully, cheat, coerce, collude, con, conspire,
    counterfeit, deceive, defame, defraud, discriminate, doctor, dupe, embezzle, extort, fabricate, fake, falsify,
    fleece, grope, harass, impersonate, intimidate, kidnap, launder, libel, loot, misappropriate, mishandle, mislead,
    misreport, misrepresent, misspend, mistreat, misuse, molest, murder, neglect, overbill, overcharge, perjure,
    plagiarise, plagiarize, pocket, poison, pollute, contaminate, punch, rape, retaliate, rig, rob, sabotage, scam,
    shoplift, shortchange, siphon, skim, slander, smuggle, stab, stalk, steal, strangle, swindle, tamper, torture,
    traffic, underpay, underreport, vandalise, vandalize, violate, breach, flout, forge, conceal, lie, slap, choke,
    cover up, cover it up, hush up, rip off, spy on, prey on, beat up, exploit * workers, exploit * staff, beat * wife,
    beat * girlfriend, beat * prisoner, beat * inmate, beat * unconscious, hit * wife, hit * child, kill * wife,
    kill * husband, kill * man, kill * woman, kill * people, shoot * man, shoot * dead, shoot and kill,
    shoot and killed, threaten to kill, threaten * witness, threaten * violence, threaten * tenants, threaten * staff,
    break * law, break * laws, break * rules, obstruct justice, obstruct * investigation, obstruct * inquiry,
    evade * tax, evade * taxes, evade * sanctions, dodge * tax, dodge * taxes, fix prices, fix * match, fix * matches,
    dump * waste, dump * chemicals, dump * sewage, dump * into, discharge * sewage, discharge * waste,
    destroy * evidence, destroy * records, destroy * documents, destroy * footage, destroy * files,
    use * funds to pay for, use * money to buy, use * card to, spend * on gambling, delete * evidence, delete * records,
    shred * documents, shred * records, alter * records, alter * results, alter * logs, manipulate * data,
    manipulate * results, manipulate * figures, manipulate * prices, manipulate * market, inflate * figures,
    inflate * invoices, inflate * expenses, inflate * bills, inflate * numbers, pad * expenses, divert * funds,
    divert * money, divert * donations, funnel * to, hide * from, hide * assets, hide * evidence, hide * losses,
    suppress * report, suppress * evidence, bury * report, withhold * wages, withhold * evidence, withhold * pay,
    withhold * deposits, ignore * warnings, ignore * complaints, ignore * reports, ignore * rules, leak * classified,
    leak * confidential, steer * contract, steer * contracts, award * brother, award * wife, award * son,
    award * friend, make false, make * false, give false, file false, file * false, submit false, submit * false,
    make up * quotes, fail to disclose, fail to declare, fail to report, fail to pay, fail to protect, fail to warn,
    fail to inspect, fail * drug test, refuse to pay, pay * below * minimum, pay * less than * minimum, use * slur,
    use * slurs, spend * on himself, spend * on herself, drive drunk, set fire, take * cash from,
    accept * in exchange for, accept * in return for, take * in exchange for, take * in return for, sell * data without
""")
IRREGULAR_DEEDS = {
    "beat": "beaten",
    "break": "broke broken",
    "drive": "drove driven",
    "give": "gave given",
    "hide": "hid hidden",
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
    "withhold": "withheld",
}
# What someone is accused of not doing.
DUTIES = phrases("declare, disclose, pay * tax, pay * taxes, pay * wages, pay * workers, pay * staff, pay * support")
# These make wrongdoing of whatever the subject did.
WRONGLY = phrases("""
    illegally, unlawfully, fraudulently, improperly, corruptly, dishonestly, negligently, wrongfully, recklessly,
    falsely, knowingly, inappropriately, sexually, racially, in retaliation, in violation of, in breach of,
    without disclosing, without declaring, without telling, without * consent, without * permit, without * licence,
    without * license, without * permission, without * warrant, while drunk, while intoxicated, for personal use,
    for personal gain, on personal expenses, for * never performed, for * never delivered, for * never provided,
    that never happened, that never took place, that did not exist, into * own account, into * personal account,
    to * personal account, to * own account
""")
OFFENCES = phrases("""
    abuse, abuses, arson, assault, assaults, blackmail, bribe, bribery, bribes, brutality, bullying, burglary,
    collusion, conflict of interest, conflicts of interest, conspiracy, corruption, cover-up, coverup, crime, crimes,
    cruelty, deception, discrimination, doping, domestic violence, drunk driving, drink-driving, embezzlement,
    excessive force, extortion, felony, felonies, forgery, fraud, harassment, homicide, hush money, impropriety,
    insider trading, kickback, kickbacks, kidnapping, lies, malpractice, manslaughter, misconduct, mismanagement,
    misuse, money laundering, murder, neglect, negligence, nepotism, obstruction of justice, perjury, plagiarism,
    ponzi scheme, price fixing, price-fixing, racketeering, racism, rape, robbery, scam, tax evasion, theft,
    trafficking, treason, violation, violations, wrongdoing, unwanted advances, sexual advances, false statements,
    illegal, unlawful, fraudulent, forged, falsified, stolen, racist, fake invoices, child labor, child labour
""")
# What ties an offence to the one who is named before it.
COMMITTING = phrases("""
    accept, admit, aid, carry out, commit, condone, confess to, demand, deny, employ, enable, engage in, face, make,
    mastermind, offer, operate, orchestrate, organise, organize, participate in, pay, perpetrate, plot, profit from,
    receive, run, ran, sell, send, sent, solicit, submit, take, tolerate, use, complicit in, implicated in, involved in,
    liable for, linked to, responsible for, part in, role in, history of, fired for, fired over, sacked for,
    dismissed for, suspended for, suspended over, disciplined for, resigned over, resigned amid, investigated for,
    tried for, wanted for, cited for, blamed for, suspected of
""")
CULPRITS = phrases("""
    abuser, bigot, bully, cheat, con artist, con man, corrupt, criminal, crook, crooked, dishonest, felon, fraud,
    fraudster, incompetent, liar, murderer, negligent, paedophile, pedophile, predator, racist, rapist, sex offender,
    slumlord, thief, traitor, guilty, drunk, white supremacist
""")
# What is done to someone who is held to have done wrong.
PROCEEDINGS = phrases("""
    accuse, arrest, censure, convict, disbar, fine, impeach, imprison, indict, jail, prosecute, reprimand, sentence,
    sue, charge, strike off, struck off
""")
IN_TROUBLE = phrases("""
    under * investigation, under indictment, under arrest, on trial, plead guilty, pleads guilty, pleaded guilty,
    pled guilty, pleading guilty, pleaded not guilty, pleaded no contest, found guilty, being investigated,
    faces * charges, facing * charges, faced * charges, faces * allegations, facing * allegations, faces * counts,
    served * in prison, spent * in prison, served * in jail, a * criminal record, a * criminal history,
    a history of * arrests
""")
CASES = phrases("""
    accusation, accusations, allegation, allegations, charges, complaint, complaints, indictment, lawsuit, lawsuits,
    restraining order, arrest warrant, criminal case
""")
# Innocent senses of the words above.
IDIOMS = phrases("""
    the show, the spotlight, the limelight, a glance, a march, second base, third base, bases, an alliance, a bond,
    a career, a path, a partnership, a deal, a relationship, a friendship, a coalition, a compromise, a consensus,
    an agreement, ahead, ties, links, above, back tears, up, to mention, to say, in state, in wait, low, down, awake
""")

CONDITIONS = phrases("""
    abortion, addiction, adhd, affair, affairs, surgery, aids, alcoholism, alzheimer's, anorexia, anxiety disorder,
    autism, bankruptcy, bipolar, breakdown, bulimia, cancer, chemotherapy, dementia, depression, diabetes,
    drinking problem, drug problem, eating disorder, epilepsy, gambling debts, gambling problem, heart attack,
    hepatitis, herpes, hiv, infertility, ivf, leukaemia, leukemia, medical records, mental illness, miscarriage,
    mistress, multiple sclerosis, overdose, parkinson's, psychosis, ptsd, schizophrenia, sexuality, stroke,
    suicide attempt, syphilis, tumor, tumour, antidepressants, methadone
""")
HAVING = phrases("""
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
    attempted suicide, tried to kill himself, tried to kill herself, overdosed, miscarried, slept with, came out as,
    in rehab, into rehab, to rehab, psychiatric hospital, psychiatric ward, psychiatric unit, psychiatric care,
    sees * psychiatrist, seeing * psychiatrist, was raped, was sexually assaulted, was sexually abused, was molested
""")
IDENTIFIERS = phrases("""
    home address, phone number, mobile number, cell number, social security number, passport number, account number,
    date of birth, immigration status
""")
