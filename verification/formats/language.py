"""Which language a document is in."""

import re
import threading
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import Any

from verification.engine.document import BlockKind, Document
from verification.formats.notices import NOT_ENGLISH

# Samples are taken from all through a text. If this share is English it is judged, as a bilingual report should be.
SAMPLES, SAMPLE_CHARACTERS, ENOUGH_ENGLISH = 6, 800, 1 / 3
# A table's title alone, such as "Segunda División 1984", does not tell.
LEAST_PROSE_BESIDE_A_TABLE = 100
# Lists of names and places look like any language.
NOT_PROSE = (BlockKind.TABLE_ROW, BlockKind.CODE)
# Nigerian Pidgin takes much of the chance of any short English text with foreign names in it.
ENGLISH = ("en", "pcm")
NO_LANGUAGE = "zxx"
# Another language gets no verdict, so English must be all but ruled out. It had at most 0.0011 in 160 Spanish
# sentences, and 0.007 in "Oscar de la Hoya beat Julio del Rio in Las Vegas."
RULED_OUT, LIKELY = 0.002, 0.5

_loading = threading.Lock()


def with_language(document: Document) -> Document:
    blocks = (block for block in document.blocks if block.kind not in NOT_PROSE)
    prose = document.main_text or "\n".join(block.span.of(document.text) for block in blocks)
    tells = not document.tables or len(prose) >= LEAST_PROSE_BESIDE_A_TABLE
    language = language_of(prose if tells else "", declared=document.metadata.language)
    return replace(document, metadata=replace(document.metadata, language=language))


def with_warning_of_language(document: Document) -> Document:
    """For a draft, whose every claim is misread if it is not in English."""
    if document.metadata.language in (None, "en"):
        return document
    return replace(document, notices=(NOT_ENGLISH, *document.notices))


def language_of(text: str, declared: str | None = None) -> str | None:
    """An ISO 639 code, or None. Templates often declare English for any page, so the words can overrule that."""
    code = re.match(r"[a-z]{2,3}(?![a-z])", (declared or "").strip().lower())
    stated = code[0] if code and code[0] != "und" else None
    step = max(SAMPLE_CHARACTERS, len(text) // SAMPLES)
    starts = range(0, max(1, len(text) - SAMPLE_CHARACTERS // 2), step)
    guesses = Counter(_guess(text[start : start + SAMPLE_CHARACTERS]) for start in starts if text)
    guess = (
        "en" if guesses["en"] >= ENOUGH_ENGLISH * len(starts) else max(guesses, key=guesses.__getitem__, default=None)
    )
    return guess if guess and (stated is None or "en" in (stated, guess)) else stated


def _guess(sample: str) -> str | None:
    with _loading:
        identifier = _identifier()
    ranked: list[tuple[str, float]] = identifier.rank(sample)
    english = sum(chance for language, chance in ranked if language in ENGLISH)
    if english > LIKELY:
        return "en"
    return ranked[0][0] if english < RULED_OUT and ranked[0][0] != NO_LANGUAGE else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # slow to import

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
