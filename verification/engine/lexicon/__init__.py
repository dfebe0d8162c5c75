"""The engine's word lists. Data only."""


def phrases(listing: str) -> frozenset[str]:
    """The entries of a comma-separated listing."""
    return frozenset(" ".join(entry.split()) for entry in listing.split(",") if entry.strip())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
