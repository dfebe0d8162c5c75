import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.flags import CASES, cases_in, flagged_in
from tests.engine.claims.drafts import claims_of, draft
from verification.engine.parties import is_same_name, read_parties
from verification.engine.parties.points import Quotations, point_of
from verification.engine.parties.sightings import sightings
from verification.engine.sentences import split_sentences


def parties(text):
    return read_parties(draft(text)).parties


def in_the_last_sentence(text, *, speaking=False):
    document = draft(text)
    last = split_sentences(document.text)[-1]
    found = (each for each in read_parties(document).appearances if each.sentence.overlaps(last))
    return {each.party.name for each in found if each.speaks or not speaking}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Millbrook Water Director Imogen Varley left.", {"Millbrook Water": "body", "Imogen Varley": "person"}),
        (
            "Dr. Wei Zhang-O'Neill met Ludwig van der Berg.",
            {"Wei Zhang-O'Neill": "person", "Ludwig van der Berg": "person"},
        ),
        ("The Department of Labor sued. The DOL won.", {"Department of Labor": "body"}),
        (
            "The Food and Drug Administration wrote to Hallam & Voight.",
            {"Food and Drug Administration": "body", "Hallam & Voight": "body"},
        ),
        ("Secretary of State Joan Mbeki flew to Kenya on Monday.", {"Joan Mbeki": "person", "Kenya": "place"}),
        (
            "Peter King lives on King Street in Dunmore.",
            {"Peter King": "person", "King Street": "place", "Dunmore": "place"},
        ),
        ("Critics said that prices rose. Boeing said nothing.", {"Boeing": "body"}),
        ("# Mayor Hails Big New Bridge\n\nMayor Ada Ferris cut the ribbon.", {"Ada Ferris": "person"}),
        ("Mayor Ferris quits\n\nAda Ferris left on Monday.", {"Ada Ferris": "person"}),
        ("Manfred Weber met Susan Day.", {"Manfred Weber": "person", "Susan Day": "person"}),
        pytest.param("Will " * 1200, {}, id="a run of one word"),
        ("Republicans passed the Clean Air Act in March.", {}),
        ("Pipes burst all over the Northside district.", {"Northside": "place"}),
        ("Mario Rossi married Maria Rossi.", {"Mario Rossi": "person", "Maria Rossi": "person"}),
        ("Theresa May met June Osei in May 2019.", {"Theresa May": "person", "June Osei": "person"}),
        (
            "Oluwaseun Adeyemi, 34, drives a bus. Adeyemi joined Norcross Chemical. Norcross pays well.",
            {"Oluwaseun Adeyemi": "person", "Norcross Chemical": "body"},
        ),
        (
            "Mary Ann Baker and José Álvarez work for the Red Cross.",
            {"Mary Ann Baker": "person", "José Álvarez": "person", "Red Cross": "body"},
        ),
        ("Grace Park teaches at St. Mary's School.", {"Grace Park": "person", "St. Mary's School": "body"}),
        ("Priyanka Hill, a nurse, works nights. Hill said she was tired.", {"Priyanka Hill": "person"}),
    ],
)
def test_names_and_their_kinds(text, expected):
    assert {party.name: party.kind for party in parties(text)} == expected


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('Ana Ruiz runs the library.\n\n"We are open," she said.', "Ana Ruiz"),
        ('Tom Reed hired Ana Ruiz. "It is a good job," she said.', "Ana Ruiz"),
        ('Ana Ruiz hired Tom Reed. "He is quick," she said.', "Ana Ruiz"),
        ('Ana Ruiz hired Ben Ruiz. "It is a good job," Mr. Ruiz said.', "Ben Ruiz"),
        ('"We are open," said the head librarian, Ana Ruiz.', "Ana Ruiz"),
        ('"We are open," said Ana Ruiz, who hired Tom Reed.', "Ana Ruiz"),
        ("Ana Ruiz, the librarian, told Valley Radio that it was open.", "Ana Ruiz"),
        ("Jane Black runs the library. Tom Reed helps. Black said it was open.", "Jane Black"),
        ("It is open, according to Ana Ruiz.", "Ana Ruiz"),
        ('Ana Ruiz said it was open. "We never shut."', "Ana Ruiz"),
        ("Mayor Ada Ferris came. The bridge opened. The mayor said it was late.", "Ada Ferris"),
        ("Kestrel Air flies to Oslo. The company said it was late.", "Kestrel Air"),
        ("A spokeswoman for Kestrel Air said it was late.", "Kestrel Air"),
        ('Ana Ruiz runs the library. A neighbour saw the fire. "It was huge," she said.', None),
        ('Tom Reed runs the library. "We are open," she said.', None),
    ],
)
def test_who_speaks(text, speaker):
    assert in_the_last_sentence(text, speaking=True) == ({speaker} if speaker else set())


def test_the_company_is_not_the_paper_that_was_told():
    text = "Norcross Chemical shut the plant. Ann Lee told the Dunmore Gazette so. The company dumped waste illegally."
    assert flagged_in(text) == {"Norcross Chemical"}


def test_a_name_is_found_in_a_tables_cell():
    source = draft("| District | Breaks |\n|---|---|\n| Northside | 57 |")
    found = sightings(parties("Pipes burst all over the Northside district."), source)
    assert [theirs.name for _, theirs in found] == ["Northside"]


def test_a_pronoun_in_a_quotation_is_not_its_speaker():
    assert flagged_in('Tom Reed kept the books. "He stole from us," Ian Pell said.') == {"Tom Reed"}


@pytest.mark.parametrize(
    ("text", "accused"),
    [
        ("The Okafor Administration began in 2020. President Okafor lied to Congress.", "Okafor"),
        ("Ann Lee, 56, of South Dunmore was taken into custody.", "Ann Lee"),
        ("Ann Hunter won in 2020. A jury convicted the Hunters of fraud.", "Ann Hunter"),
        ("Prosecutors said that Acme Bank director Ann Lee illegally sold the shares.", "Ann Lee"),
    ],
)
def test_the_accused_is_not_a_body_family_or_place_beside_the_name(text, accused):
    assert flagged_in(text) == {accused}


def test_titles_ages_and_spellings_are_kept_as_given():
    [reid] = parties(
        "Stephen Reid, 54, is a builder. Steven Reid, the city's former mayor, left. Reid is 45 years old."
    )
    assert (dict(reid.spellings), [*reid.titles], [*reid.ages]) == (
        {"Stephen Reid": 1, "Steven Reid": 1, "Reid": 1},
        ["city's former mayor"],
        ["54", "45"],
    )


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Paul D. Ryan", "Paul Ryan", True),
        ("Chuck Schumer", "Charles Schumer", True),
        ("José Álvarez", "Jose Alvarez", True),
        ("Acme Ltd", "Acme", True),
        ("Carol Ryan", "Carl Ryan", False),
        ("Paul Ryan", "Tim Ryan", False),
        ("Dunmore City Council", "Dunmore County Council", False),
    ],
)
def test_what_is_one_name(one, other, is_same):
    assert is_same_name(one, other) is is_same


def test_a_source_is_searched_for_near_spellings_and_not_for_namesakes():
    wanted = parties("Ana Ruiz met Tom Reed in Milbrook.")
    source = draft("Ben Ruiz lives in Millbrook. Dr. Reid came, and so did Anna Ruiz.")
    assert {ours.name: theirs.name for ours, theirs in sightings(wanted, source)} == {
        "Ana Ruiz": "Anna Ruiz",
        "Tom Reed": "Reid",
        "Milbrook": "Millbrook",
    }


@pytest.mark.parametrize(
    ("text", "paraphrased", "left_out"),
    [
        ('"We\'ve lost my books," Ruiz said.', "Ruiz said, in effect, that they have lost their books.", None),
        (
            '"It is late," said Ana Ruiz, "and I am tired."',
            "Ana Ruiz said, in effect, that it is late, and they are tired.",
            None,
        ),
        (
            'Ruiz called the plan "a gift to us all" in 2020.',
            "Ruiz called the plan a gift to them all in 2020.",
            "Ruiz called the plan […] in 2020.",
        ),
        (
            'Ruiz wrote "The Long Flood" in 2020.',
            'Ruiz wrote "The Long Flood" in 2020.',
            'Ruiz wrote "The Long Flood" in 2020.',
        ),
        (
            "Ruiz said that the US lent 40 books.",
            "Ruiz said that the US lent 40 books.",
            "Ruiz said that the US lent 40 books.",
        ),
    ],
)
def test_a_point_never_reads_a_quotation_back(text, paraphrased, left_out):
    [claim] = claims_of(text)
    assert [point_of(claim, choice) for choice in Quotations] == [paraphrased, left_out]


@pytest.mark.parametrize(("name", "least_found", "most_false"), [("first.txt", 40, 0), ("second.txt", 37, 1)])
def test_the_flags_do_no_worse_on_the_cases_that_they_were_tuned_on(name, least_found, most_false):
    results = [(wanted, flagged_in(text)) for wanted, text in cases_in(CASES / name)]
    assert sum(wanted == got for wanted, got in results if wanted) >= least_found
    assert sum(bool(got) for wanted, got in results if not wanted) <= most_false


PIECES = [
    "Ana",
    "Ruiz",
    "Mr.",
    "Dr",
    "Secretary",
    "of",
    "the",
    "and",
    "&",
    "van",
    "J.",
    "O'Neil",
    "'s",
    "she",
    "her",
    "it",
    "said",
    "stole",
    "allegedly",
    "Bank",
    "US",
    "May",
]
MARKS = [*"\"“”‘’',.:()@—?", "@1", "\n\n", "# ", "É", "李", "52", "al-Din", "_"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from([*(f" {piece}" for piece in PIECES), *MARKS]), max_size=25).map("".join))
def test_any_text_is_read_and_every_span_is_inside_its_sentence(text):
    document = draft(f"It opened in 1931. {text}")
    reading = read_parties(document)
    assert all(each.sentence.contains(each.span) for each in (*reading.appearances, *reading.concerns))
    assert all(spelling.split()[0] in document.text for party in reading.parties for spelling in party.spellings)
    assert {ours for ours, _ in sightings(reading.parties, document)} <= set(reading.parties)
    assert all(point_of(claim, Quotations.PARAPHRASED) for claim in claims_of(document.text))
