"""The wording of all that a history can hold, one module a subject."""

from importlib import import_module
from pkgutil import iter_modules

from verification.history.deeds import Deed, Deeds

__all__ = ["Deed", "Deeds"]

# Any process may have to word any stored code, whichever services it has imported.
for _subject in iter_modules(__path__, f"{__name__}."):
    import_module(_subject.name)
