"""Every module of tables/, as one table. A method that is not listed is refused to all.

A module has PAGES, by the route's name, and API, by the route's address under /api/v1/. It may also have HARMLESS,
the forms that may overwrite without saying what was seen, and `more_ids(story, owner)`, which adds rows of its own to
the test's story and returns their ids.
"""

from importlib import import_module
from pathlib import Path

API_ROOT = "api/v1/"
_PATHS = sorted((Path(__file__).parent / "tables").glob("*.py"))
_MODULES = [import_module(f"tests.access.tables.{path.stem}") for path in _PATHS]

TABLE = {name: rules for module in _MODULES for name, rules in module.PAGES.items()}
TABLE |= {API_ROOT + route: rules for module in _MODULES for route, rules in module.API.items()}
HARMLESS = {form for module in _MODULES for form in getattr(module, "HARMLESS", ())}


def more_ids(story, owner):
    makers = [module.more_ids for module in _MODULES if hasattr(module, "more_ids")]
    return {name: value for make in makers for name, value in make(story, owner).items()}
