"""The words in which tables/ says who may use each route, with a request that succeeds for them.

A word in braces stands for that part of the test's desk (see `ids` in test_routes.py). Under a story, a role is
the least that a member needs: to everyone else the story does not exist.
"""

from dataclasses import dataclass, field

ANYONE, WRITER, CHECKER, EDITOR, ADMIN = "anyone", "writer", "checker", "editor", "admin"
FILE = object()
SENTENCE = "The building opened in 1931."


@dataclass(frozen=True)
class Rule:
    method: str
    least: str
    data: dict
    ids: dict = field(default_factory=dict)

    def on(self, **ids):
        """Puts other parts of the desk in the route's address."""
        return Rule(self.method, self.least, self.data, ids)


def _rule(method):
    return lambda least, **data: Rule(method, least, data)


get, post, put, patch, delete = map(_rule, ("GET", "POST", "PUT", "PATCH", "DELETE"))

SELECTION = {"start": 0, "end": 7}

STORY = "stories/<story_id>"
CLAIM = f"{STORY}/claims/<claim_id>"
SOURCE = f"{STORY}/sources/<int:source_id>"
REPORT = f"{STORY}/reports/<number>"
