import zipfile
from email import message_from_bytes, policy

import pytest

from tests.formats.mail.files import eml, msg
from tests.formats.office.files import docx, paragraph, zipped
from tests.formats.pdf.files import drawn, lines
from tests.formats.reading import read, reason
from verification.config import MEGABYTE, Limits
from verification.errors import Reason, Unavailable
from verification.formats import File, read_file, unpack

FINES = "The council issued 1,274 fines."


def sources(name, data, **limits):
    def outcome(file):
        try:
            return read_file(file, Limits(**limits)).text.split("\n")[-1]
        except Unavailable as failure:
            return failure.reason

    return {file.name: outcome(file) for file in unpack(File(name, data), Limits(**limits))}


def test_each_member_is_a_source_under_its_path():
    archive = {
        "2024/": b"",
        "2024/Łódź.docx": docx(paragraph(FINES)),
        "word/mail.eml": eml("See the file.", attached={"../more.zip": zipped({"a.pdf": drawn(lines(FINES))})}),
        "__MACOSX/._a": b"\0",
        "2024/.DS_Store": b"\0",
    }
    assert sources("r.zip", zipped(archive)) == {
        "r.zip/2024/Łódź.docx": FINES,
        "r.zip/word/mail.eml": "See the file.",
        "r.zip/word/mail.eml/more.zip/a.pdf": FINES,
    }


def test_each_bad_member_has_its_own_reason_and_the_rest_are_read():
    members = {"locked.txt": "a", "torn.txt": "to be torn", "cut.docx": docx()[:90], "x.bin": bytes(range(256))}
    data = bytearray(zipped(members | {"good.txt": FINES}, zipfile.ZIP_STORED).replace(b"be torn", b"be TORN"))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert sources("r.zip", bytes(data)) == {
        "r.zip/locked.txt": Reason.PASSWORD_REQUIRED,
        "r.zip/torn.txt": Reason.UNREADABLE,
        "r.zip/cut.docx": Reason.UNREADABLE,
        "r.zip/x.bin": Reason.UNREADABLE,
        "r.zip/good.txt": FINES,
    }


def test_the_limits_on_size_refuse_only_the_members_that_pass_them():
    filler = " " * (MEGABYTE - 100) + FINES
    data = zipped({"big.txt": filler * 2, "a.txt": filler, "b.txt": filler, "c.txt": FINES})
    assert list(sources("r.zip", data, source_mb=1, unpacked_mb=1).values()) == [Reason.TOO_LARGE, FINES] * 2


def test_archives_are_opened_only_so_deep():
    data = FINES
    for _ in range(6):
        data = zipped({"in": data})
    assert sources("r.zip", data) == {"r.zip/in/in/in/in": Reason.TOO_LARGE}


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (zipped({}), Reason.EMPTY),
        (zipped({"a.txt": FINES})[:40], Reason.UNREADABLE),
        (zipped(dict.fromkeys("abc", FINES)), Reason.TOO_LARGE),
        (docx(paragraph(FINES)), FINES),
    ],
    ids=["empty", "cut short", "too many", "no archive"],
)
def test_a_file_that_gives_no_members_stands_for_itself(data, expected):
    assert sources("r.zip", data, draft_sources=2) == {"r.zip": expected}


@pytest.mark.parametrize("line_end", [b"\n", b"\r", b"\r\n"])
def test_each_message_in_a_mailbox_is_a_source(line_end):
    separator = b"From a@b.example Tue Mar  4 14:12:09 2025\n"
    padded = eml(FINES, subject="Fines 24/25", cte="base64").replace(b"base64", b"base64 ")
    mailbox = separator + eml(">From May it opens.") + b"\n" + separator + padded
    assert sources("m.mbox", mailbox.replace(b"\n", line_end)) == {
        "m.mbox/1 Re: Depot.eml": "From May it opens.",
        "m.mbox/2 Fines 24-25.eml": FINES,
    }


def test_an_outlook_messages_attachments_are_sources():
    attached = {"a.txt": FINES.encode(), "Chart": None, "Old mail": ("Fares rose £2.", {"b.txt": FINES.encode()})}
    assert sources("m.msg", msg("See the file.", attached)) == {
        "m.msg": "See the file.",
        "m.msg/a.txt": FINES,
        "m.msg/Chart": Reason.UNREADABLE,
        "m.msg/Old mail.eml": "Fares rose £2.",
        "m.msg/Old mail.eml/b.txt": FINES,
    }


def test_a_photograph_in_an_emails_body_is_a_source_and_a_logo_is_not():
    message = message_from_bytes(eml("See below."), policy=policy.default)
    for name, size in (("logo.png", 4_000), ("IMG_0412.jpeg", 300_000)):
        message.add_related(bytes(size), "image", "jpeg", cid=f"<{name}>", disposition="inline", filename=name)
    files = unpack(File("m.eml", message.as_bytes()), Limits())
    assert [file.name for file in files] == ["m.eml", "m.eml/IMG_0412.jpeg"]


def test_read_as_one_source_an_archive_names_its_members_and_what_failed():
    document = read(zipped({"a.pdf": drawn(lines(FINES)), "b.bin": bytes(range(256))}), "r.zip")
    assert (document.text, document.blocks[1].page) == (f"a.pdf\n\n{FINES}", None)
    assert document.notices[0].startswith("b.bin was not read. This is a binary file")


def test_an_archive_is_no_draft():
    assert reason(zipped({"a.txt": FINES}), draft=True) is Reason.UNREADABLE
