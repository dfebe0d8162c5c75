"""Celery's way in."""

from celery import shared_task
from django.db import connection

from verification.models import Queue
from verification.services.jobs import DRAIN_TASK
from verification.services.precedence import giving_way
from verification.services.work.runner import Runner

runner = Runner()


@shared_task(name=DRAIN_TASK)
def drain(queue: str) -> None:
    try:
        with giving_way():
            runner.drain(Queue(queue))
    finally:
        # The pool has many threads, and each would otherwise hold a connection while it idles.
        connection.close()
