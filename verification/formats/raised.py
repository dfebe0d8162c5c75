"""Raised text is an exponent, a footnote mark or a part of a word. Read as plain digits, it alters a figure."""

import re

SUPERSCRIPTS = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
UNIT = re.compile(r"(?:^|[\s\d(/])(?:[kcm]?m|ft|mi|yd)$")
POWER_OF_TEN = re.compile(r"(?:^|[\s×x])10$")
WHOLE_PRICE = re.compile(r"[$£€] ?\d(?:[\d,]{0,4}\d)?$")
WHOLE_NUMBER = re.compile(r"(?<!\S)\d{1,3}$")
MARK = re.compile(r"\[?(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[*†‡§¶]{1,3}|[a-z]|[ivx]{2,4})[,)\]]?")


def as_exponent(before: str, raised: str) -> str | None:
    """The raised text in superscript characters, where it is a power of the unit or the ten before it."""
    before = before[-4:]
    squared = raised in ("2", "3") and UNIT.search(before)
    power = re.fullmatch(r"[-−+]?\d{1,3}", raised) and POWER_OF_TEN.search(before)
    return raised.translate(SUPERSCRIPTS) if squared or power else None


def is_mark(raised: str) -> bool:
    return bool(MARK.fullmatch(raised))


def as_cents(before: str, raised: str, after: str = "") -> str | None:
    """Shops raise the cents of a price, and leave out the point."""
    is_a_price = WHOLE_PRICE.search(before) or (WHOLE_NUMBER.search(before) and after.startswith(("€", "$", "£")))
    return f".{raised[-2:]}" if is_a_price and re.fullmatch(r"[.,]?\d\d", raised) else None


def fraction(above: str, below: str) -> str:
    return f" {grouped(above)}/{grouped(below)}"


def power(text: str) -> str:
    return text.translate(SUPERSCRIPTS) if not text.strip("0123456789-−+") else f"^{grouped(text)}"


def grouped(text: str) -> str:
    text = text.strip()
    return text if text.replace(".", "").replace(",", "").isalnum() else f"({text})"
