import pytest

from verification.engine.claims import split_statement
from verification.engine.claims.splitting import split_sentence


@pytest.mark.parametrize(
    ("sentence", "parts"),
    [
        (
            "The ship was built in 1979, is certified for 800 passengers and needs a new shaft.",
            ["The ship was built in 1979.", "The ship is certified for 800 passengers.", "The ship needs a new shaft."],
        ),
        (
            "Ada Ferris was born in Leeds in 1967 and won the prize in 2003.",
            ["Ada Ferris was born in Leeds in 1967.", "Ada Ferris won the prize in 2003."],
        ),
        (
            "The bridge opened in 1932 and cost $4 million.",
            ["The bridge opened in 1932.", "The bridge cost $4 million."],
        ),
        ("The city has 40 parks; the county has 12 pools.", ["The city has 40 parks.", "The county has 12 pools."]),
        ("Revenue rose 12%, while profit fell 3%.", ["Revenue rose 12%.", "Profit fell 3%."]),
        (
            "In 2024, the firm hired 20 people and opened two shops.",
            ["In 2024, the firm hired 20 people.", "In 2024, the firm opened two shops."],
        ),
        (
            "Fortunately, the roof is sound, and the walls are dry.",
            ["Fortunately, the roof is sound.", "The walls are dry."],
        ),
        (
            "The driver hit a wall and was taken to hospital, police said.",
            ["The driver hit a wall, police said.", "The driver was taken to hospital, police said."],
        ),
        (
            "The port lost 400 jobs in 2024 as trade slumped.",
            ["The port lost 400 jobs in 2024.", "Trade slumped in 2024."],
        ),
        ('Acme quit in May and will leave its "Hub."', ["Acme quit in May.", 'Acme will leave its "Hub."']),
        ("Acme, which employs 400 people, was sold in May.", ["Acme employs 400 people.", "Acme was sold in May."]),
        ("Acme, founded in 1990, makes glass doors.", ["Acme was founded in 1990.", "Acme makes glass doors."]),
        (
            "The plant opened in 1990, and it employs 400 people.",
            ["The plant opened in 1990.", "The plant employs 400 people."],
        ),
    ],
)
def test_compound_sentences_are_split(sentence, parts):
    assert split_statement(sentence) == parts


@pytest.mark.parametrize(
    "sentence",
    [
        "Prosecutors said Smith took the money and fled the country.",
        "He allegedly took the money and fled the country.",
        "The mayor did not attend the meeting and sign the deal.",
        "Nobody called the police and filed a report.",
        "If the bill passes, rents will rise, and landlords will sell their flats.",
        '"We took the money, and we spent the lot," she said.',
        "The suspect was arrested and given a warning.",
        "The council has hired a lawyer and opened a case.",
        "The company sells new and used cars.",
        "She wrote for and directed the film.",
        "The firm hired 20 people and opened two shops in 2024.",
        "The division had 286 staff in 2024, and overtime came to $5 million.",
        "In 2019, the firm hired 20 people and opened a shop in 2021.",
        "Forty people bought a ticket and won a prize.",
        "Twelve people were killed, and 30 were injured.",
        "Leeds has a tram line, but York does not.",
        "Lee is charged with five counts, and Diaz is charged with three.",
        "The council passed the budget, and it includes a tax rise.",
        "He sued the firm that made the valve and sold the pipe.",
        "The plan covers roads, bridges, and schools built before the war.",
        "She earned $40,000 as a nurse based in Leeds.",
        "The port lost as many as 400 jobs.",
        "The chair took $5,000 after the auditors resigned.",
        "It's a long route and takes two hours.",
        "The agency opened a depot and then bought 12 buses.",
        "",
    ],
)
def test_a_sentence_stays_whole_where_a_split_could_change_its_meaning(sentence):
    assert split_statement(sentence) == [sentence]


def test_each_part_keeps_its_own_span():
    sentence = "Acme, founded in 1990, makes glass doors and employs 400 people."
    spans = [part.span.of(sentence) for part in split_sentence(sentence)]
    assert spans == ["Acme, founded in 1990", "makes glass doors", "employs 400 people."]


def test_a_part_that_ends_in_an_abbreviation_has_one_full_stop():
    assert split_statement("She left home at 4:40 a.m. and took two buses.")[0] == "She left home at 4:40 a.m."
