"""The engine's values as columns: dataclasses as JSON, enums as choices."""

from enum import StrEnum
from typing import Any, TypeVar

import msgspec

from verification.engine.document import Rows

T = TypeVar("T")


def to_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=Rows.packed))


def from_json(data: object, kind: type[T]) -> T:
    return msgspec.convert(data, kind, dec_hook=Rows.unpacked)


def choices(kind: type[StrEnum]) -> list[tuple[str, str]]:
    return [(member.value, member.replace("_", " ").capitalize()) for member in kind]
