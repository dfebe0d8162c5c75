"""Says which requests go first and which give way, from before their session is read."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse

from verification.services.precedence import giving_way, going_first

View = TypeVar("View", bound=Callable[..., HttpResponse])


def goes_first(view: View) -> View:
    view.precedence = going_first  # type: ignore[attr-defined]
    return view


def gives_way(view: View) -> View:
    view.precedence = giving_way  # type: ignore[attr-defined]
    return view


class PrecedenceMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with ExitStack() as request.until_answered:  # type: ignore[attr-defined]
            return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Callable[..., HttpResponse], *_: Any) -> None:
        if precedence := getattr(view, "precedence", None):
            request.until_answered.enter_context(precedence())  # type: ignore[attr-defined]
