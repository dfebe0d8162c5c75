"""Taking a story through sign-off, and reading what comes out."""

import pypdfium2

from verification.exports.archive import verify_file
from verification.selectors.fingerprint import fingerprint_of
from verification.services import claim_decisions, publications
from verification.services.report_files import Format, export


def resolve_all(user, story, reason="Checked by telephone."):
    for claim in story.claims.current().filter(resolution=None):
        claim_decisions.resolve(
            user, claim, "confirmed" if claim.conclusion.verdict.group == "supported" else "kept", reason=reason
        )


def sign(editor, story):
    return publications.sign_off(editor, story, seen=fingerprint_of(story.pk))


def signed_off(story, checker, editor):
    resolve_all(checker, story)
    return sign(editor, story)


def published(story, checker, editor, note=""):
    return publications.publish(editor, signed_off(story, checker, editor), note=note)


def exported(frozen, ending):
    with export(frozen, Format(ending)).file as file:
        return file.read()


def verified_record(frozen):
    return verify_file(export(frozen, Format.JSON).file).record


def pdf_text(data):
    pdf = pypdfium2.PdfDocument(data)
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).replace("\u200b", "").split())
