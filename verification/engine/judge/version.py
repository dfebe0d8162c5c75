"""The judge's version, which changes by itself with any rule, word list or weight."""

from functools import cache
from hashlib import sha256
from pathlib import Path

ENGINE = Path(__file__).parent.parent


@cache
def rules_digest(folder: Path = ENGINE) -> str:
    digest = sha256()
    for path in sorted((path for path in folder.rglob("*") if path.suffix in (".py", ".json")), key=Path.as_posix):
        # As text, so that a checkout with other line endings has the same version.
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]
