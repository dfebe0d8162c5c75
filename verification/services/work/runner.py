"""Runs jobs in this process, and keeps the queues moving."""

import logging
import os
import socket
import time
from collections.abc import Callable
from threading import BoundedSemaphore, Event, Lock
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import Error as DatabaseFault
from django.db import close_old_connections, transaction
from django.db.models import Q
from django.utils import timezone

from verification.errors import FactcheckError
from verification.models import Heartbeat, Job, Queue
from verification.selectors.operations import SILENCE
from verification.services import jobs
from verification.services.files import DISK_FULL, is_disk_full
from verification.services.notices import remind_of_deadlines
from verification.services.timings import Timings
from verification.services.work.archiving import archive_source
from verification.services.work.fetching import fetch_source, run_search
from verification.services.work.grouping import group_sources
from verification.services.work.indexing import index_library
from verification.services.work.judging import judge_claim
from verification.services.work.mailing import batch_notices, send_mail
from verification.services.work.notifying import send_webhook
from verification.services.work.revising import find_claims
from verification.services.work.second_reading import read_again

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
RENEWALS_PER_LEASE = 6

HANDLERS: dict[str, Callable[[Job], None]] = {
    Job.Kind.FIND_CLAIMS: find_claims,
    Job.Kind.FETCH_SOURCE: fetch_source,
    Job.Kind.ARCHIVE_SOURCE: archive_source,
    Job.Kind.GROUP_SOURCES: group_sources,
    Job.Kind.JUDGE_CLAIM: judge_claim,
    Job.Kind.SECOND_READING: read_again,
    Job.Kind.SEARCH: run_search,
    Job.Kind.WEBHOOK: send_webhook,
    Job.Kind.MAIL: send_mail,
    Job.Kind.INDEX_LIBRARY: index_library,
}


class Runner:
    def __init__(self) -> None:
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self._lanes = {queue: BoundedSemaphore(lanes) for queue, lanes in jobs.LANES.items()}
        # By lease: a job whose lease lapsed may be taken again while its first attempt still runs.
        self._held: dict[UUID | None, Job] = {}
        self._taking = Lock()
        self._stopping = Event()
        self.timings = Timings()

    def drain(self, queue: Queue) -> None:
        """Runs due jobs until none is left. Returns at once if the queue's lanes are all busy doing so."""
        if not self._lanes[queue].acquire(blocking=False):
            return
        try:
            while job := self._take(queue):
                self._run(job)
        except DatabaseFault:
            pass  # The sweeper reports it. A job in hand comes back when its lease lapses.
        finally:
            self._lanes[queue].release()

    def sweep_until_stopped(self, queues: list[Queue]) -> None:
        """Repeats the announcements that were lost, and now and then sees to the leases."""
        next_renewal = 0.0
        while True:
            if seldom := time.monotonic() >= next_renewal:
                next_renewal = time.monotonic() + settings.FACTCHECK_LEASE.total_seconds() / RENEWALS_PER_LEASE
            close_old_connections()
            try:
                if seldom:
                    jobs.renew(self._in_hand())
                    jobs.recover_abandoned()
                    self._show_life(queues)
                    self.timings.save()
                    remind_of_deadlines()
                    batch_notices()
                for queue in queues:
                    free_lanes = jobs.LANES[queue] - sum(job.queue == queue for job in self._in_hand())
                    jobs.wake(queue, jobs.due(queue)[:free_lanes].count())
            except Exception as error:
                # Whatever is down, the sweeper must be there when it comes back.
                if seldom:
                    logger.warning("The jobs cannot be reached (%s). Run `factcheck doctor`.", type(error).__name__)
            if self._stopping.wait(SWEEP_SECONDS):
                return

    def stop(self) -> None:
        self._stopping.set()
        with self._taking:
            jobs.hand_back(self._in_hand())
        Heartbeat.objects.filter(worker=self.name).delete()

    def _show_life(self, queues: list[Queue]) -> None:
        with transaction.atomic():
            Heartbeat.objects.filter(Q(worker=self.name) | Q(at__lt=timezone.now() - SILENCE)).delete()
            Heartbeat.objects.bulk_create(Heartbeat(worker=self.name, queue=q, at=timezone.now()) for q in queues)

    def _in_hand(self) -> list[Job]:
        return list(self._held.copy().values())

    def _take(self, queue: Queue) -> Job | None:
        # One lane at a time, or they would all ask for the same job and queue for the write lock to lose it.
        with self._taking:
            job = None if self._stopping.is_set() else jobs.take(queue, beside=self._in_hand())
            if job:
                self._held[job.lease] = job
            return job

    def _run(self, job: Job) -> None:
        try:
            with self.timings.of(job.kind):
                HANDLERS[job.kind](job)
        except jobs.LeaseLost:
            pass
        except (FactcheckError, ObjectDoesNotExist) as error:
            jobs.postpone(job, str(error))
        except Exception as error:
            logger.exception("Job %s failed.", job)
            jobs.postpone(job, DISK_FULL if is_disk_full(error) else f"{type(error).__name__}: {error}")
        finally:
            del self._held[job.lease]
