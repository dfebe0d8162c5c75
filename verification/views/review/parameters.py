"""What the page's address and forms say."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict

from verification.engine.document import Span
from verification.errors import BadInput
from verification.models import Story, User
from verification.selectors.review.outline import Order, Outline, Show, outline_of

MOST_DIGITS = 18
FIND_CHARACTERS = 200


@dataclass(frozen=True)
class Listing:
    """The order and the filter, which every link of the page carries along."""

    order: Order
    show: Show

    @classmethod
    def of(cls, request: HttpRequest) -> "Listing":
        order, show = request.GET.get("order", ""), request.GET.get("show", "")
        return cls(
            Order(order) if order in list(Order) else Order.DRAFT, Show(show) if show in list(Show) else Show.ALL
        )

    @property
    def fields(self) -> dict[str, str]:
        chosen = {"order": self.order, "show": self.show}
        return {name: value for name, value in chosen.items() if value not in (Order.DRAFT, Show.ALL)}

    @property
    def query(self) -> str:
        return f"?{urlencode(self.fields)}" if self.fields else ""

    @property
    def source_query(self) -> str:
        """To be followed by a source's id."""
        return f"?{urlencode({**self.fields, 'source': ''})}"

    def outline(self, story: Story, user: User, *, for_every_filter: bool = False) -> Outline:
        return outline_of(story, user, self.order, self.show, for_every_filter=for_every_filter)


def number(data: QueryDict, name: str) -> int | None:
    text = data.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS else None


def words_to_find(request: HttpRequest) -> str:
    return request.GET.get("find", "")[:FIND_CHARACTERS].strip()


def hit_wanted(request: HttpRequest) -> int:
    """Sending the same words again goes on to their next place; new words start at their first."""
    is_same = request.GET.get("hit_of") == words_to_find(request)
    return (is_same and number(request.GET, "hit")) or 1


def selection(data: QueryDict) -> Span:
    start, end = number(data, "start"), number(data, "end")
    if start is None or end is None:
        raise BadInput("Select some text first.")
    return Span(start, end)
