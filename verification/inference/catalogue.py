"""The models, each pinned to one published revision."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from verification.config import Config

# Raise this with any change to the graphs that are built: it names the cached folders and keys cached findings.
BUILD = 2
BRANCH_FILE = Path(__file__).with_name("branch.safetensors")
SECOND_BRANCH_FILE = Path(__file__).with_name("second-branch.safetensors")


@dataclass(frozen=True)
class Release:
    """`title` is what people are told. `sha256` is that of the `weights` file.

    `network` names the class that builds its graph, unless it is published as one. `own_weights` are built into it.
    """

    title: str
    repository: str
    revision: str
    weights: str
    sha256: str
    other_files: tuple[str, ...] = ("config.json", "tokenizer.json")
    network: str | None = "deberta:Deberta"
    own_weights: tuple[Path, ...] = ()

    @property
    def short_name(self) -> str:
        return self.repository.rpartition("/")[2]

    @cached_property
    def name(self) -> str:
        weights = b"".join(map(Path.read_bytes, self.own_weights))
        own = f"-{sha256(weights).hexdigest()[:8]}" if weights else ""
        return f"{self.short_name}-{self.revision[:8]}{own}-{BUILD}"

    @property
    def files(self) -> tuple[str, ...]:
        return (*self.other_files, self.weights)


BASE = Release(
    title="base model",
    repository="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    weights="model.safetensors",
    sha256="06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
)
LARGE = Release(
    title="large model",
    repository="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    revision="b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    weights="model.safetensors",
    sha256="c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b",
    network="branch:Branched",
    own_weights=(BRANCH_FILE, SECOND_BRANCH_FILE),
)
EMBEDDER = Release(
    title="search model",
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    weights="onnx/model_quantized.onnx",
    sha256="afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    other_files=("tokenizer.json",),
    network=None,
)
MULTILINGUAL = Release(
    title="model for other languages",
    repository="MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    revision="b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    weights="model.safetensors",
    sha256="7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
)
MULTILINGUAL_EMBEDDER = Release(
    title="search model for other languages",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    weights="model.safetensors",
    sha256="eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    network="bert:Bert",
)
SPEECH = Release(
    title="speech model",
    repository="openai/whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    weights="model.safetensors",
    sha256="1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    other_files=("config.json", "tokenizer.json", "generation_config.json", "preprocessor_config.json"),
    network="whisper:Whisper",
)
# Each is fetched when a source first calls for it.
ON_DEMAND = (MULTILINGUAL_EMBEDDER, MULTILINGUAL, SPEECH)


def needed_by(config: Config) -> tuple[Release, ...]:
    return (EMBEDDER, BASE) if config.fast_judge else (EMBEDDER, BASE, LARGE)
