"""Settings read from the environment. Free of Django, so that commands without a database start quickly."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import platformdirs

from verification.errors import BadInput

MEGABYTE = 1024 * 1024
# Two inferences with half the cores each finish sooner than one after the other with all of them.
CLAIMS_AT_ONCE = 2


@dataclass(frozen=True)
class Limits:
    """Each is set by its name in capitals: `draft_words` by FACTCHECK_LIMIT_DRAFT_WORDS."""

    draft_mb: int = 25
    draft_words: int = 50_000
    draft_sources: int = 500
    source_mb: int = 50
    source_seconds: int = 30
    pdf_pages: int = 2_000
    recording_mb: int = 500
    recording_minutes: int = 240
    redirects: int = 5
    unpacked_mb: int = 200
    parser_memory_mb: int = 2_048
    fetches_per_host: int = 4
    page_cache_seconds: int = 300
    llm_seconds: int = 60

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> Self:
        variables = {limit.name: f"FACTCHECK_LIMIT_{limit.name.upper()}" for limit in fields(cls)}
        return cls(**{name: whole_number(environ, key) for name, key in variables.items() if environ.get(key)})


@dataclass(frozen=True)
class LanguageModel:
    """The second reader. `url` is the base address of an OpenAI-compatible server."""

    url: str = field(repr=False)
    name: str = ""
    key: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> Self | None:
        url, name, key = (environ.get(f"FACTCHECK_LLM_{part}", "").strip() for part in ("URL", "MODEL", "KEY"))
        if url and not re.fullmatch(r"https?://([^\s/@]+@)?([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?(/[^\s?#]*)?", url):
            raise BadInput("FACTCHECK_LLM_URL must be a server's base address, such as http://127.0.0.1:11434/v1.")
        return cls(url.rstrip("/").removesuffix("/chat/completions"), name, key) if url else None

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]


@dataclass(frozen=True)
class Config:
    data_dir: Path
    proxy: str | None = None
    allow_hosts: tuple[str, ...] = ()
    fast_judge: bool = False
    model_dir: Path | None = None
    threads: int | None = None
    own_domains: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    llm: LanguageModel | None = None

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> Self:
        judge = environ.get("FACTCHECK_JUDGE", "").strip().lower()
        if judge not in ("", "default", "fast"):
            raise BadInput(f"FACTCHECK_JUDGE must be 'fast' or unset, not {judge!r}.")
        return cls(
            data_dir=_folder(environ, "FACTCHECK_DATA_DIR") or platformdirs.user_data_path("factcheck"),
            proxy=environ.get("FACTCHECK_PROXY") or None,
            allow_hosts=listed(environ, "FACTCHECK_ALLOW_HOSTS"),
            fast_judge=judge == "fast",
            model_dir=_folder(environ, "FACTCHECK_MODEL_DIR"),
            threads=whole_number(environ, "FACTCHECK_THREADS") if environ.get("FACTCHECK_THREADS") else None,
            own_domains=listed(environ, "FACTCHECK_OWN_DOMAINS"),
            limits=Limits.from_environment(environ),
            llm=LanguageModel.from_environment(environ),
        )


def listed(environ: Mapping[str, str], key: str) -> tuple[str, ...]:
    return tuple(environ.get(key, "").replace(",", " ").split())


def whole_number(environ: Mapping[str, str], key: str) -> int:
    value = environ[key].strip()
    if not value.isdecimal() or int(value) < 1:
        raise BadInput(f"{key} must be a whole number above zero, not {value!r}.")
    return int(value)


def _folder(environ: Mapping[str, str], key: str) -> Path | None:
    return Path(environ[key]).expanduser().resolve() if environ.get(key) else None
