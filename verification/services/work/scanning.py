"""OCR and transcription in a job. Each process reads one file of each kind at a time, and the rest hold no lane."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from threading import Lock

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from verification.formats import Recogniser, Step, Task
from verification.inference import load_listener
from verification.models import Job, Source
from verification.models.documents import unfinished_folder
from verification.services import jobs
from verification.services.shared_tools import show_progress

IN_LINE = {task: f"Another {task} is being read first." for task in Task}
# Only if the file that it waits for dies: one that ends calls the next at once.
LONGEST_WAIT_SECONDS = 60

turns = {task: Lock() for task in Task}


@contextmanager
def recogniser_for(job: Job, source: Source) -> Iterator[Recogniser]:
    """Finished steps are kept in the source's own folder, so that a restart goes on from them."""
    folder = Path(default_storage.path(unfinished_folder(source.story_id, source.pk)))
    with ExitStack() as stack:
        held: set[Task] = set()

        def on_progress(step: Step) -> None:
            if step.task not in held:
                _take_turn(job, step.task)
                held.add(step.task)
                stack.callback(_pass_turn, step.task)
            jobs.say(job, f"{step.message}.")

        yield Recogniser(partial(load_listener, settings.FACTCHECK, show_progress), folder, on_progress)


def _take_turn(job: Job, task: Task) -> None:
    if not turns[task].acquire(blocking=False):
        jobs.say(job, IN_LINE[task])
        jobs.hand_back([job], seconds=LONGEST_WAIT_SECONDS)
        raise jobs.LeaseLost


def _pass_turn(task: Task) -> None:
    turns[task].release()
    following = Job.objects.filter(state=Job.State.WAITING, problem=IN_LINE[task]).order_by("rank", "pk")[:1]
    Job.objects.filter(pk__in=following, state=Job.State.WAITING).update(due_at=timezone.now())
