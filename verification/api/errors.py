"""The one shape of every error."""

from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja import Schema
from ninja.errors import AuthenticationError, HttpError, Throttled, ValidationError

from verification.refusals import Refusal, refusal_of


class ErrorDetail(Schema):
    code: str
    message: str
    field: str | None


class Error(Schema):
    error: ErrorDetail


_REFERENCE = "#/components/schemas/{model}"

# For the OpenAPI document. Any route may answer with any of these. Declared as replies, each would cost every route a
# model of its own at start-up.
ERRORS = {
    status: {
        "description": HTTPStatus(status).phrase,
        "content": {"application/json": {"schema": {"$ref": _REFERENCE.format(model=Error.__name__)}}},
    }
    for status in (400, 401, 403, 404, 409, 429, 503, 507)
}


def error_schemas() -> dict[str, Any]:
    schema = Error.model_json_schema(ref_template=_REFERENCE)
    inner: dict[str, Any] = schema.pop("$defs")
    return inner | {Error.__name__: schema}


def error_response(status: HTTPStatus, message: str, field: str | None = None) -> HttpResponse:
    wait = {"Retry-After": "5"} if status is HTTPStatus.TOO_MANY_REQUESTS else {}
    return JsonResponse(Refusal(status, message, field).as_json(), status=status, headers=wait)


def answer_with_error(request: HttpRequest, error: Exception) -> HttpResponse:
    match error:
        case ValidationError(errors=[first, *_]):
            field = ".".join(str(step) for step in first["loc"][1:] if step != "body") or None
            return error_response(HTTPStatus.BAD_REQUEST, f"{field or 'The body'}: {first['msg']}.", field)
        case Http404():
            return error_response(HTTPStatus.NOT_FOUND, "There is nothing here, or you are not a member of its story.")
        case AuthenticationError():
            response = error_response(HTTPStatus.UNAUTHORIZED, "Send a valid token: `Authorization: Bearer TOKEN`.")
            response["WWW-Authenticate"] = "Bearer"
            return response
        case Throttled():
            response = error_response(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests in one minute.")
            response["Retry-After"] = str(int(error.wait or 0) + 1)
            return response
        case HttpError():
            return error_response(HTTPStatus(error.status_code), str(error))
    if refusal := refusal_of(error):
        return error_response(refusal.status, refusal.message, refusal.field)
    raise error
