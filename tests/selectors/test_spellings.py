import psycopg
import pytest
from django.db import connection

from verification.models import Story
from verification.selectors.home import find_stories
from verification.selectors.spellings import any_spelling_of

CASES = [
    ("zoe", "ZOË’s café", True),
    ("ZOË'S", "zoe’s", True),
    ("o’brien", "O'Brien", True),
    ("café", "Cafe\u0301s", True),
    ("cafes", "Cafe\u0301s", True),
    ("émile", "ÉMILE", True),
    ("lodz", "Łódź", True),
    ("strasse", "Straße", True),
    ("STRAßE", "Strasse", True),
    ("istanbul", "İstanbul", True),
    ("nguyen", "Nguyễn", True),
    ("αθηνα", "ΑΘΉΝΑ", True),
    ("서울", "서울시", True),
    ("two-hour", "two–hour", True),
    ("[a]^\\-(", "x[a]^\\-(y", True),
    ("a.c", "abc", False),
    ("100%", "1000", False),
    ("obrien", "O'Brian", False),
]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_both_databases_match_any_spelling(database, db, request):
    is_sqlite = database == "sqlite"
    opened = connection.cursor() if is_sqlite else psycopg.connect(request.getfixturevalue("postgres").new_database())
    query = f"SELECT %s {'REGEXP' if is_sqlite else '~'} %s"
    with opened as cursor:
        for word, text, expected in CASES:
            assert cursor.execute(query, [text, any_spelling_of(word)]).fetchone()[0] == expected, (word, text)


def test_the_search_of_stories_uses_it(checker):
    story = Story.objects.create(owner=checker, title="Zoë O’Brien’s café")
    story.members.add(checker)
    assert list(find_stories(checker, "ZOE o'brien's CHÉCKER")) == [story]
    assert list(find_stories(checker, "zoe " + "ß" * 5000)) == []
