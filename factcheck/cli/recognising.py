"""OCR and transcription at the command line."""

from factcheck.cli.terminal import StatusLine
from verification.config import Config
from verification.engine.hearing import Listener
from verification.formats import Recogniser


def recogniser_for(config: Config, status: StatusLine) -> Recogniser:
    def load_listener() -> Listener:
        from verification import inference  # slow to import

        return inference.load_listener(config, status.model)

    return Recogniser(load_listener, on_progress=lambda step: status.step(step.message))
