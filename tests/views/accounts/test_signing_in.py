"""The second factor, sessions, single sign-on with a real provider, and password links by real SMTP."""

import re
import time
from types import SimpleNamespace

import httpx
import pyotp
import pytest
from bs4 import BeautifulSoup
from django.test import Client

from factcheck import environment
from tests.desk import PASSWORD
from tests.programs import free_port
from tests.provider import running
from verification.errors import BadInput
from verification.models import Event, User
from verification.services import accounts, attempts, second_factors
from verification.services.tokens import make_token

NEW = {"new_password1": "another long password", "new_password2": "another long password"}
CODE, SETUP = "/sign-in/code/", "/account/second-factor/"


def lands_on(browser, path="/"):
    return browser.get(path, follow=True).request["PATH_INFO"]


def by_password(username="checker", **headers):
    browser = Client(headers=headers)
    browser.post("/sign-in/", {"username": username, "password": PASSWORD})
    return browser


def by_link(user):
    browser = Client()
    browser.post(browser.get(accounts.password_link(None, user)).url, NEW)
    return browser


def by_provider(subject, browser=None, start="/sign-in/provider/"):
    browser = browser or Client()
    back = httpx.post(browser.get(start).url, data={"sub": subject}, trust_env=False).headers["Location"]
    browser.last = browser.get(back)
    return browser


@pytest.fixture(scope="module")
def running_provider():
    people = {
        "casey": {"email": "Casey@news.example", "email_verified": True, "roles": ["admin"]},
        "successor": {"email": "casey@news.example", "email_verified": True},
        "unproved": {"email": "casey@news.example", "email_verified": False},
        "stranger": {"email": "stranger@news.example", "email_verified": True, "preferred_username": "checker"},
    }
    with running(people) as issuer:
        yield issuer


@pytest.fixture
def provider(running_provider, settings, checker):
    settings.FACTCHECK_OIDC = (running_provider, "desk", "its secret")
    User.objects.filter(pk=checker.pk).update(email="casey@news.example")


@pytest.fixture
def app(checker):
    """The checker's authenticator. Its present code has been used to turn it on."""
    secret = second_factors.new_secret()
    totp = pyotp.TOTP(secret)
    recovery = second_factors.turn_on(checker, secret, used := totp.now())
    return SimpleNamespace(used=used, next=totp.at(time.time() + 30), recovery=recovery)


def test_no_way_in_skips_the_second_factor(provider, checker, app, story):
    token = {"Authorization": f"Bearer {make_token(checker, 'CMS')}"}
    assert Client().get("/api/v1/stories", headers=token).status_code == 200
    ways = (by_password, lambda: by_provider("casey"), lambda: by_link(User.objects.get(pk=checker.pk)))
    for way_in, code in zip(ways, app.recovery, strict=False):
        browser, page = way_in(), story.get_absolute_url()
        assert [lands_on(browser, path) for path in (page, SETUP, "/account/provider/")] == [CODE] * 3
        assert browser.post("/account/tokens/", {"label": "Mine"}, headers={"HX-Request": "1"}).status_code == 403
        assert browser.post(f"{CODE}?next={page}", {"code": f" {code.upper()} "}).url == page
        assert lands_on(browser, page) == page


def test_a_code_passes_once_and_guesses_are_limited(app):
    def passes(code):
        return by_password().post(f"{CODE}?next=//other.example/", {"code": code}).get("Location") == "/"

    codes = (app.used, app.next, app.next, app.recovery[0], app.recovery[0], "", "٣٣٣٣٣٣")
    assert list(map(passes, codes)) == [False, True, False, True, False, False, False]
    for _ in range(attempts.MOST[attempts.Kind.CODE]):
        passes("000000")
    assert not passes(app.recovery[1])


@pytest.mark.parametrize("of_everyone", [True, False])
def test_an_admin_can_require_it_and_remove_one_that_is_lost(client, admin, checker, settings, of_everyone):
    browser, elsewhere = by_password(), by_password()
    client.force_login(admin)
    if not of_everyone:
        client.post(f"/people/{checker.pk}/", {"role": "checker", "active": "on", "needs_second_factor": "on"})
    settings.FACTCHECK_REQUIRE_SECOND_FACTOR = of_everyone
    assert lands_on(browser) == SETUP
    key = BeautifulSoup(browser.post(SETUP, {"action": "begin"}, follow=True).text, "lxml").select_one("#key").text
    assert "not the app" in browser.post(SETUP, {"action": "on", "code": "12345"}).text
    shown = browser.post(SETUP, {"action": "on", "code": pyotp.TOTP(key).now()}, follow=True)
    assert (len(shown.context["recovery_codes"]), browser.get(SETUP).context["recovery_codes"]) == (10, None)
    assert (lands_on(browser), lands_on(elsewhere)) == ("/", CODE)

    settings.FACTCHECK_REQUIRE_SECOND_FACTOR = False
    client.post(f"/people/{checker.pk}/", {"action": "remove_second_factor"})
    settings.FACTCHECK_REQUIRE_SECOND_FACTOR = of_everyone
    assert lands_on(browser) == SETUP


def test_changing_the_second_factor_takes_a_code(app, checker):
    browser = by_password()
    browser.post(CODE, {"code": app.next})
    assert "is wrong" in browser.post(SETUP, {"action": "off", "code": "000000"}).text
    renewed = browser.post(SETUP, {"action": "renew", "code": app.recovery[0]}, follow=True).context["recovery_codes"]
    assert "is wrong" in browser.post(SETUP, {"action": "off", "code": app.recovery[1]}).text
    browser.post(SETUP, {"action": "off", "code": renewed[0]})
    assert lands_on(by_password()) == "/"


def test_the_providers_user_gets_only_the_account_that_an_admin_made(provider, checker, admin):
    assert [by_provider(subject).last.status_code for subject in ("stranger", "unproved")] == [403, 403]
    browser = by_provider("casey", start="/sign-in/provider/?next=/library/")
    assert (browser.last.url, browser.get("/").context["user"]) == ("/library/", checker)
    assert (browser.get("/people/").status_code, User.objects.count()) == (403, 2)
    assert by_provider("successor").last.status_code == 403
    accounts.change_user(admin, checker, role="checker", active=False)
    assert by_provider("casey").last.status_code == 403


def test_a_person_connects_a_sign_on_whose_address_is_not_verified(provider, checker, writer):
    by_provider("unproved", by_password(), "/account/provider/")
    assert by_provider("unproved").get("/").context["user"] == checker
    assert by_provider("unproved", by_password("writer"), "/account/provider/").last.status_code == 409
    by_link(User.objects.get(pk=checker.pk))
    assert by_provider("unproved").last.status_code == 403


def test_another_browsers_answer_or_a_provider_that_is_down_signs_nobody_in(provider, settings):
    ours, theirs = Client(), Client()
    ours.get("/sign-in/provider/")
    back = httpx.post(theirs.get("/sign-in/provider/").url, data={"sub": "casey"}, trust_env=False).headers["Location"]
    assert ("did not go through" in ours.get(back).text, lands_on(ours)) == (True, "/sign-in/")
    settings.FACTCHECK_OIDC = (f"http://localhost:{free_port()}", "desk", "its secret")
    assert ours.get("/sign-in/provider/").status_code == 503


def test_people_see_and_end_their_own_sessions(checker, writer):
    laptop, colleague = by_password(), by_password("writer")
    phone = by_password(**{"User-Agent": "Mozilla/5.0 (iPhone; like Mac OS X) Safari/604.1"})
    page = laptop.get("/account/sessions/")
    [other] = page.context["others"]
    assert (other.name, phone.session.session_key in page.text) == ("Safari on an iPhone", False)
    colleague.post("/account/sessions/", {"browser": other.id})
    assert lands_on(phone) == "/"
    laptop.post("/account/sessions/", {"browser": other.id})
    assert (lands_on(laptop), lands_on(phone)) == ("/", "/sign-in/")


@pytest.fixture
def inbox(mailbox, checker):
    User.objects.filter(pk=checker.pk).update(email="casey@news.example")
    return mailbox


def test_a_forgotten_password_is_reset_by_mail(inbox, client, settings):
    accounts.add_user(None, "sam", "writer", email="sam@news.example")
    names = ("nobody", "sam", "CASEY@news.example")
    assert len({client.post("/password/", {"name": name}).url for name in names}) == 1
    [mail] = inbox
    client.post(client.get(re.search(r"http://\S+", mail.get_content())[0]).url, NEW)
    assert (mail["To"], lands_on(client)) == ("casey@news.example", "/")

    for _ in range(5):
        client.post("/password/", {"name": "checker"})
    assert len(inbox) == 1 + attempts.MOST[attempts.Kind.MAIL]
    settings.EMAIL_PORT = free_port()
    assert client.post("/password/", {"name": "casey@news.example"}).status_code == 302
    assert "could not send" in Event.objects.first().description


@pytest.mark.parametrize(
    ("url", "server"),
    [
        (
            "smtp://desk%40news.example:p%2Fw@mail.example",
            ("mail.example", 587, "desk@news.example", "p/w", True, False),
        ),
        ("smtps://mail.example", ("mail.example", 465, "", "", False, True)),
        ("smtp://mail.example?tls=no", ("mail.example", 25, "", "", False, False)),
        ("smtp://127.0.0.1:2525", ("127.0.0.1", 2525, "", "", False, False)),
    ],
)
def test_mail_leaves_the_machine_encrypted(monkeypatch, url, server):
    monkeypatch.setenv("EMAIL_URL", url)
    assert environment.mail_server() == server


@pytest.mark.parametrize(("issuer", "secret"), [("https://id.example", ""), ("http://id.example", "its secret")])
def test_a_provider_that_cannot_work_is_refused(monkeypatch, issuer, secret):
    for name, value in {"ISSUER": issuer, "CLIENT_ID": "desk", "CLIENT_SECRET": secret}.items():
        monkeypatch.setenv(f"FACTCHECK_OIDC_{name}", value)
    with pytest.raises(BadInput, match="FACTCHECK_OIDC_ISSUER"):
        environment.single_sign_on()
