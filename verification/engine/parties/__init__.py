"""Whom a text names, quotes and accuses."""

from verification.engine.parties.cast import Party, is_same_name
from verification.engine.parties.concerns import Ground
from verification.engine.parties.naming import Kind
from verification.engine.parties.reading import Appearance, Concern, Reading, accusations_in, parties_in, read_parties

__all__ = [
    "Appearance",
    "Concern",
    "Ground",
    "Kind",
    "Party",
    "Reading",
    "accusations_in",
    "is_same_name",
    "parties_in",
    "read_parties",
]
