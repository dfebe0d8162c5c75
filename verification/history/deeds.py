"""What somebody did, as a code with data. It is put into words only when it is shown."""

from dataclasses import asdict, dataclass
from datetime import datetime
from enum import Enum
from string import Formatter
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format

from verification.engine.plain_words import DECISIONS, stance_label

_PIECES: dict[str, tuple[str, ...]] = {}


@dataclass(frozen=True, slots=True)
class Deed:
    code: str
    data: dict[str, Any]

    def __str__(self) -> str:
        """The words that follow the actor's name: "added the source …"."""
        always, *optional = _PIECES[self.code]
        given = [piece for piece in optional if all(self.data.get(name) for name in _names_in(piece))]
        return _Wording().vformat("".join([always, *given]), (), self.data)


class Deeds(Enum):
    """A family of deeds, each with its wording. `SourceDeeds.ADDED(source=…)` has the code "source.added".

    A wording may come in pieces: those after the first are left out if their data is empty. `{name:words}` shows a
    code's underscores as spaces, and `{name:moment}` a time in the desk's zone. `{name:decision}` and
    `{name:stance}` give those codes in plain words. Data may hold other deeds.
    Wordings are free to change, but the names of families, members and data are stored.
    """

    def __init__(self, *pieces: str) -> None:
        self.code = f"{type(self).__name__.removesuffix('Deeds')}.{self.name}".lower()
        if _PIECES.setdefault(self.code, pieces) is not pieces:
            raise TypeError(f"Two deeds have the code {self.code}.")

    def __call__(self, **data: object) -> Deed:
        always, *optional = map(_names_in, _PIECES[self.code])
        if not always <= data.keys() <= always.union(*optional):
            raise TypeError(f"The wording of {self.code} does not fit {sorted(data)}.")
        return Deed(self.code, {name: _stored(value) for name, value in data.items()})


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match value, format_spec:
            case list(), _:
                return "; ".join(self.format_field(each, format_spec) for each in value)
            case dict(), _:
                return str(Deed(**value))
            case _, "words":
                return str(value).replace("_", " ")
            case _, "decision":
                return DECISIONS[value].lower()
            case _, "stance":
                return stance_label(value).lower()
            case _, "moment":
                return date_format(timezone.localtime(datetime.fromisoformat(value)), "DATETIME_FORMAT")
        return format(value, format_spec)


def _names_in(piece: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(piece) if name}


def _stored(value: object) -> object:
    """A person or a source is kept by the name that it had, since the history outlives it."""
    match value:
        case Deed():
            return asdict(value)
        case list():
            return [_stored(each) for each in value]
        case None | int():
            return value
    return str(value)
