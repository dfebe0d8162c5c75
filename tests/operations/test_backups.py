"""Backups of a running desk, and the stored desks of earlier releases, restored on either database."""

import json
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from bs4 import BeautifulSoup
from django.db.migrations.loader import MigrationLoader

from tests.operations.people import Person, text_of
from tests.operations.stored_desk import (
    INFORMANT,
    LIBRARY_FACT,
    STORED,
    THIS_RELEASE,
    account_of,
    addresses_of,
    desk_settings,
    fill,
)
from tests.operations.stories import VERDICTS, HeldStory, verdicts_of
from tests.programs import Desk
from tests.texts import DRAFT
from verification.errors import BadInput
from verification.exports.archive import verify_file
from verification.exports.encryption import encrypt
from verification.exports.signing import KEY_FILE
from verification.services import backups
from verification.services.backup_files import new_archive

RELEASES = sorted(STORED.glob("*.zip"))


@contextmanager
def restored(backup, account, **settings):
    desk = Desk(**settings)
    desk.run("restore", backup)
    with desk, Person(desk) as ada:
        ada.token = account["token"]
        ada.sign_in()
        yield desk, ada


def as_far_as_known(now, then):
    """A later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_far_as_known(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as_known, now, then))
    return now


def assert_intact(ada, account):
    story = account["story"]
    assert as_far_as_known(account_of(ada, story, account["replies"]), account) == account
    [hit] = ada.api("POST", "/library/search", claim="The mobile library visits villages.")["evidence"]
    assert hit["text"] == LIBRARY_FACT
    reports = ada.api("GET", f"{story}/reports")["items"]
    assert len(reports) == 2
    for report in reports:
        private = ada.get(f"{story}/reports/{report['number']}/report.zip").content
        public = ada.get(f"{report['public_path']}report.json").content
        assert [verify_file(BytesIO(file)).public_key for file in (private, public)] == [account["key"]] * 2
        assert INFORMANT not in text_of(ada.get(report["public_path"]))


def open_every_page(ada):
    found, waiting = {"/"}, ["/"]
    while waiting:
        page = ada.get(path := waiting.pop())
        assert page.status_code == 200, path
        if page.headers["Content-Type"].startswith("text/html") and "Content-Disposition" not in page.headers:
            links = [urlsplit(link["href"]) for link in BeautifulSoup(page.text, "lxml").select("a[href^='/']")]
            waiting += (new := {link.path for link in links} - found)
            found |= new
    return found


@pytest.mark.parametrize("backup", RELEASES, ids=lambda backup: backup.stem)
def test_the_stored_desk_of_every_release_opens_whole(backup, sites):
    account = json.loads(backup.with_suffix(".json").read_text())
    story = account["story"]
    with restored(backup, account, **desk_settings(sites)) as (_, ada):
        assert_intact(ada, account)
        claims = {f"{story}/claims/{claim['id']}/" for claim in ada.claims(story)}
        assert open_every_page(ada) > {*claims, f"{story}/versions/1/", f"{story}/reports/1/", "/library/1/file/"}
        # The job that was under way is finished, and a change that alters nothing leaves the sign-off standing.
        ada.finished("/stories/2")
        ada.api("POST", f"{story}/claims/{ada.claims(story)[0]['id']}/messages", kind="answer", text="Still here.")
        assert ada.api("GET", story)["standing"] == "published"


def test_this_release_has_a_stored_desk_at_its_last_migration():
    with zipfile.ZipFile(THIS_RELEASE) as archive:
        stored = json.loads(archive.read("manifest.json"))["migration"]
    assert MigrationLoader(None).graph.leaf_nodes("verification") == [("verification", stored)]


def test_a_running_desk_moves_to_postgresql_and_back(sites, postgres, tmp_path):
    settings, there, back = desk_settings(sites), tmp_path / "there.zip", tmp_path / "back.zip"
    with Desk(**settings) as desk:
        ada = Person.first_at(desk)
        account = account_of(ada, story := fill(ada), addresses_of(story))
        held = HeldStory(ada, sites)
        desk.run("backup", there)
    held.release()
    assert there.stat().st_mode & 0o077 == 0

    settings["FACTCHECK_BACKUP_PASSPHRASE"] = "três tristes tigres"
    with restored(there, account, DATABASE_URL=postgres.new_database(), **settings) as (desk, ada):
        assert_intact(ada, account)
        held.assert_ends_whole(ada, desk)
        assert verdicts_of(ada.finished(ada.start_story(DRAFT))) == VERDICTS[:3]
        desk.run("backup", back)
    with zipfile.ZipFile(back) as archive:
        assert (archive.namelist(), back.stat().st_mode & 0o077) == (["key.age", "desk.zip.age"], 0)
    assert [secret for secret in (b"PRIVATE KEY", b"manifest.json") if secret in back.read_bytes()] == []

    with restored(back, account, **settings) as (desk, ada):
        assert_intact(ada, account)
        assert verdicts_of(ada.finished(ada.start_story(DRAFT))) == VERDICTS[:3]
        (desk.folder / "data" / KEY_FILE).unlink()
        desk.environment["FACTCHECK_BACKUP_PASSPHRASE"] = "a guess"
        assert "not this backup's passphrase" in desk.attempt("key", "restore", back).stderr
        desk.run("key", "restore", there)
        assert "is sound" in desk.attempt("key", "replace").stderr


def rewritten(changes):
    """The newest stored desk with some entries changed, or dropped where the change gives None."""
    copy = BytesIO()
    with zipfile.ZipFile(RELEASES[-1]) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            if (data := changes.get(name, bytes)(source.read(name))) is not None:
                target.writestr(name, data)
    return copy.getvalue()


def manifest_with(**fields):
    return rewritten({"manifest.json": lambda data: json.dumps(json.loads(data) | fields)})


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"Not a backup.", "is damaged"),
        (lambda: RELEASES[-1].read_bytes()[:-200], "is damaged"),
        (lambda: rewritten({}).replace(b"Elm Street", b"Oak Street", 1), "is damaged"),
        (lambda: rewritten({"rows/verification_claim.jsonl": lambda data: None}), "is damaged"),
        (lambda: manifest_with(format=backups.FORMAT + 1), "later release"),
        (lambda: manifest_with(migration="9999_not_yet_written"), "later release"),
    ],
)
def test_a_backup_that_cannot_be_restored_is_refused(db, tmp_path, make, message):
    (backup := tmp_path / "backup.zip").write_bytes(make())
    with pytest.raises(BadInput, match=message):
        backups.restore(backup)


def test_an_encrypted_backup_that_was_altered_is_refused(db, tmp_path):
    with RELEASES[-1].open("rb") as plain:
        encrypt(plain, encrypted := BytesIO(), "passphrase")
    with zipfile.ZipFile(encrypted) as source, zipfile.ZipFile(backup := tmp_path / "backup.zip", "w") as target:
        target.writestr("key.age", source.read("key.age"))
        target.writestr("desk.zip.age", source.read("desk.zip.age")[:-1])
    with pytest.raises(BadInput, match="damaged"):
        backups.restore(backup, lambda: "passphrase")


def test_a_backup_is_renamed_only_once_it_is_closed(tmp_path, monkeypatch):
    """As Windows demands."""
    rename, open_then = Path.replace, []

    def watched(path, target):
        open_then.append(str(path) in [file.path for file in psutil.Process().open_files()])
        return rename(path, target)

    monkeypatch.setattr(Path, "replace", watched)
    with new_archive(tmp_path / "backup.zip", ""):
        pass
    assert (open_then, [path.name for path in tmp_path.iterdir()]) == ([False], ["backup.zip"])


def test_a_desk_that_is_not_empty_is_not_overwritten(checker):
    with pytest.raises(BadInput, match="not empty"):
        backups.restore(RELEASES[-1])
