"""Months, days and the words that place something in time."""

from verification.engine.lexicon import phrases

_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"

MONTHS = tuple(_MONTHS.split())
WEEKDAYS = tuple(_WEEKDAYS.split())
ORDINALS = {word: value for value, word in enumerate(_ORDINALS.split(), start=1)}

NAMED_DAYS = {
    "new year's day": (1, 1),
    "valentine's day": (2, 14),
    "st patrick's day": (3, 17),
    "st. patrick's day": (3, 17),
    "april fools' day": (4, 1),
    "may day": (5, 1),
    "bastille day": (7, 14),
    "halloween": (10, 31),
    "armistice day": (11, 11),
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
}

# Before one of these, "May" and "March" are months, and a number such as 1348 is a year.
TIME_PREPOSITIONS = phrases("""
    in, since, by, until, till, from, to, through, between, and, of, last, next, this, early, late, mid, before, after,
    during, for, circa, fiscal
""")


ONE_TIME_EVENTS = phrases("""
    born, died, built, founded, opened, closed, launched, signed, bought, acquired, completed, published, released,
    elected, appointed, convicted, sentenced, sank, crashed
""")
