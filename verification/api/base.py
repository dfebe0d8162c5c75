"""What every route shares: the token, the rate limit, the errors and the plain types."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, TypeVar

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from ninja import NinjaAPI, Router, Schema, Status
from ninja.openapi.schema import OpenAPISchema
from ninja.pagination import LimitOffsetPagination
from ninja.security import HttpBearer
from ninja.throttling import SimpleRateThrottle
from pydantic import ConfigDict, Field

from verification.access import LARGEST_ID
from verification.api.errors import ERRORS, error_schemas
from verification.models import User
from verification.services.tokens import owner_of

View = TypeVar("View", bound=Callable[..., Any])

# PostgreSQL cannot store a NUL.
Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]
Line = Annotated[Text, Field(max_length=200)]
Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Offset = Annotated[int, Field(ge=0, le=2**31 - 1)]
Edition = Annotated[Line | None, Field(description="The `edition` that you read. A stale one gives 409.")]


class Body(Schema):
    """A misspelt field is refused, since ignoring it would lose what it said."""

    model_config = ConfigDict(extra="forbid")


class Pages(LimitOffsetPagination):
    class Input(Schema):
        limit: Annotated[int, Field(ge=1, le=200)] = 50
        offset: Offset = 0


class Request(HttpRequest):
    auth: User


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return owner_of(token)


class RateLimit(SimpleRateThrottle):
    """For each user. Counted in the server's memory, so that it holds while Redis is down."""

    cache: Any = LocMemCache("api-rates", {})

    def __init__(self) -> None:
        super().__init__(f"{settings.FACTCHECK_API_RATE}/min")

    def get_cache_key(self, request: HttpRequest) -> str:
        return str(getattr(request, "auth").pk)  # noqa: B009


class Api(NinjaAPI):
    @cache  # noqa: B019 (there is one, for the life of the process)
    def _described(self, path_prefix: str) -> OpenAPISchema:
        schema = super().get_openapi_schema(path_prefix=path_prefix)
        schema["components"]["schemas"] |= error_schemas()
        return schema

    def get_openapi_schema(
        self, *, path_prefix: str | None = None, path_params: dict[str, Any] | None = None
    ) -> OpenAPISchema:
        """Made once: it takes a second, and anyone may ask for it."""
        return self._described(self.get_root_path(path_params or {}) if path_prefix is None else path_prefix)


class Routes(Router):
    def route(
        self, method: str, path: str, returns: Any = None, status: int = 200, *, may_be_known: bool = False
    ) -> Callable[[View], View]:
        """Declares the errors beside the route's own reply. Without `returns`, the reply is an empty 204.

        With `may_be_known`, a row that was there already is answered with 200.
        """
        status = status if returns else 204

        def register(view: View) -> View:
            @wraps(view)
            def with_status(request: HttpRequest, **arguments: Any) -> Status[Any]:
                result = view(request, **arguments)
                return Status(200 if getattr(result, "was_known", False) else status, result)

            replies = {status: returns, **({200: returns} if may_be_known else {})}
            self.api_operation(
                [method], path, response=replies, operation_id=view.__name__, openapi_extra={"responses": ERRORS}
            )(with_status)
            return view

        return register

    def file(self, path: str, content_type: str) -> Callable[[View], View]:
        content: dict[str, object] = {content_type: {}}
        described = {"responses": {200: {"description": "The file.", "content": content}, **ERRORS}}
        return self.api_operation(["GET"], path, openapi_extra=described)
