"""Taking fixes back to the writer: in a Word file, or straight into a draft that is edited on the desk."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from django.http import FileResponse
from django.utils.text import slugify

from verification.errors import Conflict, FactcheckError
from verification.exports.fixes.edits import Edit, applied
from verification.exports.fixes.typed import TypedDraft
from verification.formats.encoding import decode
from verification.models import Story, User, Version
from verification.selectors.fixes import Fix, pending_fixes
from verification.selectors.sign_off import lost_file
from verification.selectors.word_file import word_file
from verification.services import drafts, intake
from verification.services.edits import edition_of, require_unchanged

NAME_CHARACTERS = 60

# Each fix, with its edits of the file's own text.
Placed = Sequence[tuple[Fix, list[Edit]]]


@dataclass(frozen=True)
class Applied:
    version: Version
    done: list[Fix]
    left: list[Fix]

    @property
    def was_known(self) -> bool:
        """Whether the draft had them all already, so that no version was added."""
        return not self.done


def word_download(story: Story, *, tracked: bool) -> FileResponse:
    file = word_file(story, tracked=tracked)
    name = f"{slugify(story.title)[:NAME_CHARACTERS] or 'draft'}-{'fixes' if tracked else 'queries'}{file.suffix}"
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(
        BytesIO(file.data), as_attachment=True, filename=name, content_type=file.content_type, headers=headers
    )


def can_apply_fixes(story: Story) -> bool:
    """Any other file would lose its layout, and a statement's words are its speaker's."""
    return not story.is_statement and drafts.is_plain_text(story.draft)


def edition_of_fixes(story: Story, fixes: Sequence[Fix]) -> str:
    accepted = [f"{fix.claim.pk} {fix.text}" for fix in fixes if fix.is_accepted]
    return edition_of({"version": story.draft, "fixes": accepted})


def apply_fixes(user: User, story: Story, *, base_version: int | None = None, seen: str | None = None) -> Applied:
    """Adds a version with the accepted fixes. `seen` is the `edition_of_fixes` that the person had before them."""
    version, latest = story.draft, story.versions.latest("number")
    require_unchanged({"current version": base_version}, {"current version": latest.number})
    if not can_apply_fixes(story):
        raise Conflict("This draft is not edited on the desk. Download it with the fixes as tracked changes instead.")
    if version != latest:
        raise Conflict("The claims of the newest version are still being found. Try again in a moment.")
    if not version.is_intact():
        raise Conflict(lost_file(version).message)
    accepted = [fix for fix in pending_fixes(story) if fix.is_accepted]
    require_unchanged({"accepted fixes": seen}, {"accepted fixes": edition_of_fixes(story, accepted)})
    if not accepted:
        return Applied(version, [], [])
    source = decode(version.data())
    typed = TypedDraft(version.document.text, source, is_markdown=drafts.is_markdown(version))
    placed = [(fix, edits) for fix in accepted if (edits := typed.in_the_source(fix.claim.span, fix.edits))]
    draft = _reread(version, source, placed)
    if draft is None:
        placed = [each for each in placed if _reread(version, source, [each])]
        draft = _reread(version, source, placed)
    if draft is None:
        raise Conflict("These fixes have no sure place in the text. Make them by hand, in a new version.")
    done = [fix for fix, _ in placed]
    added = intake.add_version(user, story, draft, base_version=version.number)
    return Applied(added, done, [fix for fix in accepted if fix not in done])


def _reread(version: Version, source: str, placed: Placed) -> drafts.Draft | None:
    """The edited file, if it says exactly what the fixes say and cites all that it did."""
    if not placed:
        return None
    before, kind = version.document, "markdown" if drafts.is_markdown(version) else "plain"
    data = applied(source, (edit for _, edits in placed for edit in edits)).encode()
    try:
        draft = drafts.draft_from_file(version.name, data, f"text/{kind}; charset=utf-8")
    except FactcheckError:
        return None
    expected = applied(before.text, (edit for fix, _ in placed for edit in fix.edits))
    cites_alike = all(url in draft.document.urls or (url in before.text and url not in expected) for url in before.urls)
    return draft if cites_alike and draft.document.text.split() == expected.split() else None
