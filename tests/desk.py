"""Fixtures for tests of the desk: people, a small web of sources, and a story that has been checked."""

import shutil
from dataclasses import replace
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.core.cache import cache
from django.utils import timezone

from tests.programs import free_port
from tests.servers import Server
from tests.settings import MEDIA_ROOT
from tests.texts import DEAD_URL, DRAFT, PASSWORD, REPORT, REPORT_URL  # noqa: F401
from verification.models import Job, Queue, Role, User
from verification.services import intake
from verification.services.drafts import draft_from_text
from verification.services.work.runner import Runner


def make_user(name, role):
    return User.objects.create_user(name, password=PASSWORD, role=role, full_name=f"{name.title()} Example")


def finish_work():
    """Runs every job here and now, without waiting out any pause."""
    runner = Runner()
    while Job.objects.filter(state=Job.State.WAITING).update(due_at=timezone.now()):
        for queue in Queue:
            runner.drain(queue)
    assert list(Job.objects.values_list("problem", flat=True)) == []


def checked_story(owner, text=DRAFT, **details):
    story = intake.start_story(owner, draft_from_text(text), **details)
    finish_work()
    story.refresh_from_db()
    return story


@pytest.fixture(autouse=True)
def nothing_left_over():
    """The database hands out the same ids to each test, and files and cached entries go by those."""
    shutil.rmtree(MEDIA_ROOT, ignore_errors=True)
    cache.clear()


@pytest.fixture
def writer(db):
    return make_user("writer", Role.WRITER)


@pytest.fixture
def checker(db):
    return make_user("checker", Role.CHECKER)


@pytest.fixture
def editor(db):
    return make_user("editor", Role.EDITOR)


@pytest.fixture
def admin(db):
    return make_user("admin", Role.ADMIN)


@pytest.fixture
def outsider(db):
    """The highest role, and no member of any story."""
    return make_user("outsider", Role.ADMIN)


@pytest.fixture
def web(settings):
    """Every fetch goes to this proxy. Add pages to `web.routes`."""
    with Server({REPORT_URL: REPORT}) as server:
        settings.FACTCHECK = replace(settings.FACTCHECK, proxy=server.url)
        yield server


@pytest.fixture
def story(web, writer, checker, editor):
    """Three claims, in order: supported, contradicted, and unknown behind a dead link."""
    story = checked_story(checker, title="The library")
    story.members.add(writer, editor)
    return story


@pytest.fixture
def mailbox(settings):
    """What reaches a real SMTP server on this machine."""

    class Mailbox(list):
        async def handle_DATA(self, server, session, envelope):  # noqa: N802
            self.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    server = Controller(received := Mailbox(), hostname="127.0.0.1", port=free_port())
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_USE_TLS = "127.0.0.1", server.port, False
    settings.FACTCHECK_SENDS_MAIL = True
    yield received
    server.stop()


@pytest.fixture
def real_models(settings):
    settings.FACTCHECK_MODELS = "verification.inference.load_models"
