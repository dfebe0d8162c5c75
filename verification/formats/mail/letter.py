"""One saved email, whichever program saved it."""

from dataclasses import dataclass
from datetime import date

from verification.formats.file import File

# Phones put photographs in a message's body, and people paste screenshots there. Only their size tells them from logos.
LARGEST_LOGO_BYTES = 20_000


@dataclass(frozen=True)
class Letter:
    """`sender` is as a From header gives it. The body is `html` where there is one, since that is what is shown."""

    sender: str
    sent: date | None
    subject: str
    text: str
    html: str
    attachments: list[File]
