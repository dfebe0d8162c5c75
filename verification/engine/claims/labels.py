"""Citations that are written into a sentence, and are no part of what it claims."""

import re
from collections.abc import Sequence

from verification.engine.addresses import host_of
from verification.engine.claims.draft import squeezed
from verification.engine.document import Link
from verification.engine.words import cue, fold

_TYPED_ADDRESS = re.compile(r" [(\[<](?:(?i:source|see):? )?https?://[^\s)\]>]++[)\]>]|(?<=[.:]) https?://\S++$")
_IN_BRACKETS = re.compile(r" [(\[](?P<label>[^()\[\]]{1,80})[)\]]")
_KIND_OF_SOURCE = cue(["source", "link", "here", "report", "study", "data", "pdf", "transcript", "press release"])
_INTRODUCTION = re.compile(r"(?:source|see|via):?\s", re.IGNORECASE)


def without_citations(wording: str, links: Sequence[Link], draft: str) -> str:
    """Drops a typed address, and a bracketed link that only names its source. A linked "(5%)" is a claim."""
    labels = {squeezed(link.span.of(draft)): link.url for link in links}

    def cites(label: str) -> bool:
        named = _INTRODUCTION.sub("", label, count=1)
        return named in labels and (named != label or _names_its_source(label, labels[label]))

    unlabelled = _IN_BRACKETS.sub(lambda aside: "" if cites(aside["label"]) else aside[0], wording)
    return _TYPED_ADDRESS.sub("", unlabelled) or wording


def _names_its_source(label: str, url: str) -> bool:
    site = re.sub(r"\W", "", fold(label).removeprefix("the "))
    host = re.sub(r"\W", "", host_of(url))
    return bool(_KIND_OF_SOURCE.search(label)) or (site[:1].isalpha() and len(site) > 2 and site in host)
