from functools import cache

from django.conf import settings
from django.http import HttpRequest

from verification.access import signed_in
from verification.selectors.inbox import unread_of


def desk(request: HttpRequest) -> dict[str, object]:
    """`unread` costs a query, and only on a page that shows it."""
    return {"desk_name": settings.FACTCHECK_DESK_NAME, "unread": cache(lambda: unread_of(signed_in(request)).count())}
