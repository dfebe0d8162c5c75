"""What a person typed, made fit to store."""

import re

from verification.errors import BadInput

WORDING_CHARACTERS = 2_000
NOTE_CHARACTERS = 5_000

# PostgreSQL refuses NUL and lone surrogates, and Word refuses the other control characters.
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def note(text: str, field: str, *, missing: str | None = None, longest: int = NOTE_CHARACTERS) -> str:
    """With `missing`, which says what to type, an empty text is refused."""
    text = _UNSTORABLE.sub("", text).strip()
    if missing and not text:
        raise BadInput(missing, field=field)
    if len(text) > longest:
        raise BadInput(f"This may have at most {longest:,} characters, and it has {len(text):,}.", field=field)
    return text


def wording(text: str, field: str, *, missing: str) -> str:
    """A claim's words, on one line."""
    return note(" ".join(text.split()), field, missing=missing, longest=WORDING_CHARACTERS)
