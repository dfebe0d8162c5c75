from datetime import date

import pytest

from tests.formats.mail.files import REPORTER, SOURCE, eml, msg
from tests.formats.office.files import docx, paragraph
from tests.formats.pdf.files import drawn, lines
from tests.formats.reading import cells, read, reason
from verification.engine.document import BlockKind
from verification.engine.passages.index import Passages
from verification.errors import Reason

ANSWER, RUMOUR = "The depot will stay open until 2031.", "The firm will dismiss 85 mechanics."


def said(document):
    return [(block.speaker, block.span.of(document.text)) for block in document.blocks if block.kind is BlockKind.TURN]


def outlook(sender, subject="Depot", day=3):
    return f"From: {sender}\nSent: Monday, March {day}, 2025 9:40 AM\nTo: Desk\nSubject: {subject}\n\n"


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-2"])
def test_a_message_is_decoded_with_its_sender_and_day(encoding, charset):
    words = "The number of households in Łódź that took part in the repair scheme was 3800 in all."
    document = read(eml(words, sender="Zoë Bell <z@a.example>", subject=RUMOUR, cte=encoding, charset=charset))
    assert said(document) == [("Zoë Bell", words)]
    assert RUMOUR not in document.text
    metadata = document.metadata
    assert (metadata.title, metadata.authors, metadata.published) == (RUMOUR, ("Zoë Bell",), date(2025, 3, 4))


@pytest.mark.parametrize(
    "body",
    [
        f"{ANSWER}\n\nOn Tue, 4 Mar 2025 at 09:40, {REPORTER} wrote:\n> {RUMOUR}",
        f"{ANSWER}\n\nOn Tue, Mar 4, 2025 at 9:40 AM Neve Carr <\nneve@post.example> wrote:\n\n> {RUMOUR}",
        f"{ANSWER}\n\nOn 4 Mar 2025, at 09:40, Neve Carr wrote:\n\n{RUMOUR}",
        f"{ANSWER}\n\nAm 04.03.2025 um 09:40 schrieb Neve Carr:\n> {RUMOUR}",
        f"{ANSWER}\n\n-----Original Message-----\n{outlook('Carr, Neve [mailto:neve@post.example]')}{RUMOUR}",
        f"{ANSWER}\n\n________________\n{outlook('Neve Carr')}{RUMOUR}",
        f"> {RUMOUR}\n\n{ANSWER}\n\n> Anything else?",
        f"Is it so that the firm will dismiss 85 mechanics? {ANSWER}",
    ],
)
@pytest.mark.parametrize("saved", [eml, lambda body: outlook(SOURCE, "RE: Depot", 4) + body], ids=["file", "pasted"])
def test_what_the_reporter_wrote_is_a_note_and_no_evidence(body, saved):
    document = read(saved(body))
    assert said(document) == [("Piers Odd", ANSWER)]
    assert "85" not in document.text
    assert "85" in document.notes[0].text


@pytest.mark.parametrize(
    "quoted",
    [
        f'<div>On 4 Mar 2025 at 09:40, Neve wrote:</div><blockquote class="gmail_quote"><p>{RUMOUR}</p></blockquote>',
        f'<blockquote type="cite"><div>{RUMOUR}</div></blockquote>',
        f"<hr><div><b>From:</b> Neve Carr<br><b>Sent:</b> 3 March 2025<br><b>To:</b> Piers</div><p>{RUMOUR}</p>",
        f"<p><s>{RUMOUR}</s></p>",
    ],
)
def test_so_it_is_in_html(quoted):
    figures = "<table><tr><th>Year<th>Trams<tr><td>2024<td>31</table>"
    document = read(eml(f"<blockquote>{ANSWER}</blockquote>{figures}{quoted}", subtype="html"))
    assert (said(document), cells(document)) == ([("Piers Odd", ANSWER)], [["2024", "31"]])


ASKED = f"{RUMOUR} Why?"


@pytest.mark.parametrize(
    "thread",
    [
        eml(f"Thanks.\n\n{outlook(SOURCE)}{ANSWER}\n\n{outlook(REPORTER)}{ASKED}", sender=REPORTER),
        eml(f"Yes.\n\n{outlook(REPORTER)}Final?\n\n{outlook(SOURCE)}{ANSWER}\n\n{outlook(REPORTER)}{ASKED}"),
        eml(f"See this.\n\n{outlook(SOURCE)}{ANSWER}\n\n{outlook(REPORTER)}{RUMOUR}", sender=REPORTER, subject="FW: x"),
        eml(f"Begin forwarded message:\n\n> From: {SOURCE}\n> Subject: Depot\n>\n> {ANSWER}", sender=REPORTER),
        f"{outlook(REPORTER)}{ASKED}\n\n{outlook(SOURCE, 'RE: Depot')}{ANSWER}",
        f"{REPORTER}\nMar 3, 2025, 9:40 AM\nto Piers\n\n{ASKED}\n\n{SOURCE}\nMar 4, 2025, 2:12 PM\nto me\n\n{ANSWER}",
    ],
    ids=["thanked", "two rounds", "forwarded", "forwarded from a Mac", "oldest first", "copied from Gmail"],
)
def test_an_answer_deep_in_a_thread_is_its_own_senders(thread):
    document = read(thread)
    assert ("Piers Odd", ANSWER) in said(document)
    assert "85" not in document.text


def test_a_thread_pasted_into_word_is_read_as_one():
    thread = f"{outlook(SOURCE, 'RE: Depot')}{ANSWER}\n{outlook(REPORTER)}{RUMOUR}"
    assert said(read(docx(*map(paragraph, thread.split("\n"))))) == [("Piers Odd", ANSWER)]


def test_two_statements_pasted_together_both_count():
    pasted = f"{outlook(SOURCE)}{ANSWER}\n\n{outlook('Ana Ruiz', 'Jobs')}{RUMOUR}"
    assert said(read(pasted)) == [("Piers Odd", ANSWER), ("Ana Ruiz", RUMOUR)]


@pytest.mark.parametrize("request_", ["I would like your response today.", "Please respond by noon.", "Any comment?"])
def test_a_request_for_comment_says_nothing(request_):
    assert said(read(eml(f"{RUMOUR} {request_}", sender=REPORTER, subject="Depot"))) == []


def test_prose_that_quotes_a_writer_is_no_thread():
    prose = f"On 4 May 2019, the judge wrote:\n\n{RUMOUR}"
    assert read(prose).text == prose


def test_an_email_as_a_draft_is_its_whole_body():
    assert read(eml(f"{ANSWER} But will it?"), draft=True).text == f"{ANSWER} But will it?"


def test_an_outlook_message_is_read_with_its_attachments():
    document = read(msg(f"{ANSWER}\r\n\r\n{outlook(REPORTER)}{RUMOUR}", {"fines.txt": b"It issued 1,274 fines."}))
    assert said(document) == [("Piers Odd", ANSWER)]
    assert document.text.endswith("fines.txt\n\nIt issued 1,274 fines.")


def test_an_encrypted_email_says_so():
    assert reason(b"From: a@b.example\nContent-Type: application/pkcs7-mime\n\nMIAG") is Reason.PASSWORD_REQUIRED


@pytest.mark.parametrize(
    "lead_in",
    [
        "Il giorno mar 4 mar 2025 alle ore 09:40 Neve Carr <neve@paper.example> ha scritto:",
        "---- On Tue, 04 Mar 2025 09:40:00 +0000 Neve Carr <neve@paper.example> wrote ----",
        ">>> Neve Carr <neve@paper.example> 3/4/2025 9:40 AM >>>",
        "2025-03-04 9:40 GMT+00:00 Neve Carr <neve@paper.example>:",
        "From: Neve Carr <neve@paper.example> Date: 04/03/2025 09:40 To: press@bus.example Subject: Depot",
    ],
)
def test_any_programs_lead_in_parts_the_reporters_words_from_the_answer(lead_in):
    for saved in (str, eml):
        document = read(saved(f"{ANSWER}\n\n{lead_in}\n\n{RUMOUR}"))
        assert (ANSWER in document.text, RUMOUR in document.text) == (True, False)
        assert [(note.author, note.text) for note in document.notes] == [("Neve Carr", RUMOUR)]


def test_a_labelled_question_is_no_evidence_even_without_its_mark():
    document = read(eml(f"Q1: {RUMOUR}\nA1: {ANSWER}"))
    assert (ANSWER in document.text, RUMOUR in document.text) == (True, False)


def test_an_email_printed_to_pdf_is_a_thread_and_keeps_its_pages():
    pages = (outlook(SOURCE, "RE: Depot", 4) + "We have a statement.", f"{ANSWER}\n\n{outlook(REPORTER)}{RUMOUR}")
    document = read(drawn(*(lines(*page.split("\n")) for page in pages)))
    assert [(b.page, b.span.of(document.text)) for b in document.blocks if b.speaker] == [
        (1, "We have a statement."),
        (2, ANSWER),
    ]


@pytest.mark.parametrize(
    ("subject", "body", "is_borrowed"),
    [
        ("The depot will close", ANSWER, False),
        ("Re: The depot will close", ANSWER, True),
        ("[EXT] FW: The depot will close", ANSWER, True),
        ("The depot will close?", ANSWER, True),
        ("The depot will close", f"The subject line is from an old draft. {ANSWER}", True),
        ("The depot will close", f"Contrary to the heading, no. {ANSWER}", True),
        ("The depot will close", f"{ANSWER}\n\n{outlook(REPORTER, 'The depot will close')}{RUMOUR}", True),
    ],
)
def test_a_subject_names_an_email_but_is_read_with_it_only_if_the_sender_means_it(subject, body, is_borrowed):
    document = read(eml(body, subject=subject))
    assert (document.metadata.title, document.borrowed_title) == (subject, is_borrowed)
    assert ("will close" in Passages(document).title) is not is_borrowed


@pytest.mark.parametrize(
    "quoted",
    [
        "-----Original Message-----\n{}",
        "On Tuesday, you wrote:\n\n{}",
        "Your message:\n{}",
        "Da: Neve <neve@paper.example>\nInviato: 4 marzo 2025\nA: Press\nOggetto: Depot\n\n{}",
        "> I am told by two people who were at the meeting on Monday night that\nthis is so. {}",
    ],
)
def test_words_that_are_quoted_without_marks_are_not_the_senders(quoted):
    assert said(read(eml(f"{ANSWER}\n\n{quoted.format(RUMOUR)}"))) == [("Piers Odd", ANSWER)]


def test_flowed_lines_are_joined_as_a_mail_program_joins_them():
    body = "> Is it \n> so?\nIt cost £4,2 \n00 in  \nall."
    saved = f"From: {SOURCE}\nContent-Type: text/plain; format=flowed; delsp=yes\n\n{body}"
    assert said(read(saved)) == [("Piers Odd", "It cost £4,200 in all.")]


MEMO = "To: Board of Directors\nFrom: Piers Odd\nDate: March 3, 2025\nRe: Depot\n\n"


@pytest.mark.parametrize(
    "top",
    [
        f"STAFF MEMORANDUM\n{MEMO}",
        f"Memo\n\n{MEMO}Why now? ",
        f"City of Kelby\nDepartment of Public Works\n\n{MEMO}",
        f"Carr, Neve\n\n{outlook(SOURCE)}",
        f"Email from the bus company:\n\n{outlook(SOURCE)}",
    ],
)
def test_a_letterhead_is_no_reply_to_the_message_under_it(top):
    document = read(top + ANSWER)
    assert said(document) == [("Piers Odd", ANSWER)]
    assert document.metadata.published == date(2025, 3, 3)


@pytest.mark.parametrize(
    ("reply", "asked"),
    [
        ("Not true", RUMOUR),
        ("Wrong\nPiers Odd", RUMOUR),
        ("Hi Neve,\nNo Comment", RUMOUR),
        ("No Comment", f"{RUMOUR} Why?"),
        ("That memo is a forgery.", RUMOUR),
        ("That memo is a fake", RUMOUR),
        ("The memo says 20.\n\nPiers", RUMOUR),
        ("We never got an email from HR.", RUMOUR),
        ("No Comment", RUMOUR),
        ("Not True\n\nPiers Odd\nPress Office", RUMOUR),
        ("Email from me to the firm", f"{RUMOUR} I would like your response."),
    ],
)
def test_a_curt_reply_with_no_header_is_no_letterhead(reply, asked):
    assert "85" not in read(f"{reply}\n\n{outlook(REPORTER)}{asked}").text
