from collections.abc import Callable, Iterator
from functools import wraps
from http import HTTPStatus
from typing import Any

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser

from verification.api import (
    claims,
    contacts,
    fixes,
    library,
    metrics,
    reports,
    right_of_reply,
    sources,
    stories,
    tools,
    turns,
)
from verification.api.base import Api, RateLimit, Token
from verification.api.errors import answer_with_error, error_response

# Swagger UI sets styles on its own elements.
DOCS_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


class StrictJson(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        """Unlike the standard library's, it refuses lone surrogates, which no database can store."""
        return msgspec.json.decode(request.body)


api = Api(
    title="Factcheck",
    version="1",
    urls_namespace="api",
    auth=Token(),
    throttle=RateLimit(),
    parser=StrictJson(),
    docs=Swagger(settings={"validatorUrl": None}),
)
for module in (stories, turns, fixes, sources, claims, contacts, right_of_reply, reports, library, tools, metrics):
    api.add_router("", module.router)
for kind in (Exception, Http404, HttpError, AuthenticationError, ValidationError):
    api.add_exception_handler(kind, answer_with_error)  # type: ignore[arg-type]


def _for_programs(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Tokens take the place of sessions here, and even a wrong method is answered in the errors' shape."""

    @login_not_required
    @csrf_exempt
    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            allowed, response = response["Allow"], error_response(HTTPStatus.METHOD_NOT_ALLOWED, "Wrong method.")
            response["Allow"] = allowed
        elif request.resolver_match and request.resolver_match.url_name == "openapi-view":
            response["Content-Security-Policy"] = DOCS_POLICY
        return response

    return wrapped


@_for_programs
def _not_found(request: HttpRequest) -> HttpResponse:
    return answer_with_error(request, Http404())


def _routes() -> Iterator[URLPattern]:
    for route in api.urls[0]:
        assert isinstance(route, URLPattern)
        route.callback = _not_found if route.name == "api-root" else _for_programs(route.callback)
        yield route


app_name = api.urls_namespace
urlpatterns = [*_routes(), re_path("", _not_found)]
