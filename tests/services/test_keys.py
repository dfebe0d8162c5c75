import stat
from dataclasses import replace
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps

from tests.reports import exported, published, sign, signed_off
from verification.errors import BadInput, Conflict, FactcheckError
from verification.exports.archive import verify_file
from verification.exports.signing import KEY_FILE
from verification.models import PublicKey
from verification.services import backups, keys, publications


@pytest.fixture
def key_file(settings, tmp_path):
    settings.FACTCHECK = replace(settings.FACTCHECK, data_dir=tmp_path)
    return tmp_path / KEY_FILE


def signer_of(report):
    return verify_file(BytesIO(exported(report, "json"))).public_key


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_text("damaged")])
def test_a_lost_key_stops_signing_until_it_is_restored(story, checker, editor, client, key_file, lose):
    report, pem = signed_off(story, checker, editor), key_file.read_bytes()
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    lose(key_file)
    with pytest.raises(FactcheckError, match=r"signing key.*factcheck key restore"):
        publications.publish(editor, report)
    publications.send_back(editor, story, "Again.")
    client.force_login(editor)
    assert "is lost or damaged" in client.get(f"/stories/{story.pk}/sign-off/").text
    assert client.get("/reports/key.txt").text.strip() == signer_of(report)

    with ZipFile(backup := key_file.parent / "backup.zip", "w") as archive:
        archive.writestr(KEY_FILE, pem)
    keys.restore_key(backups.signing_key_in(backup, str))
    assert signer_of(sign(editor, story)) == signer_of(report)


def test_only_a_lost_key_is_replaced_and_readers_can_still_get_the_old_one(story, checker, editor, client, key_file):
    old, pem = signer_of(signed_off(story, checker, editor)), key_file.read_bytes()
    with pytest.raises(Conflict, match="is sound"):
        keys.replace_key()
    key_file.unlink()
    new = keys.replace_key()
    publications.send_back(editor, story, "Again.")
    assert signer_of(sign(editor, story)) == new != old
    assert [client.get(f"/reports/{name}.txt").text for name in ("key", "former-keys")] == [f"{new}\n", f"{old}\n"]
    with pytest.raises(BadInput, match="present signing key"):
        keys.restore_key(pem)


def test_an_upgraded_desk_knows_its_key_from_what_it_signed(story, checker, editor, key_file):
    publication = published(story, checker, editor)
    story.delete()
    key_file.unlink()
    PublicKey.objects.all().delete()
    import_module("verification.migrations.0007_keys_and_links").note_the_keys_in_use(apps, None)
    assert keys.public_key() == signer_of(publication)
    with pytest.raises(FactcheckError, match="lost"):
        keys.signing_key()
