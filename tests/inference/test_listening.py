import re

import numpy as np
import pytest

from tests.formats.recordings.files import FERRY, tones
from verification.config import Config, Limits
from verification.engine.hearing import SAMPLE_RATE, Hearing, Utterance
from verification.formats import File, Recogniser, read_file
from verification.inference import load_listener
from verification.inference.listening import hear, listen
from verification.inference.voice import FRAME_SECONDS, Voice


def heard(speech, *answers, seconds=30):
    """`speech` is when someone speaks, and `answers` are the model's, each a list of (start, end, text)."""
    times = np.arange(0, seconds, FRAME_SECONDS)
    chances = sum(((start <= times) & (times < end)).astype(float) for start, end in speech)
    replies = iter(answers)

    def transcribe(window, language):
        return [Utterance(*each) for each in next(replies)], language

    hearing = hear(np.zeros(seconds * SAMPLE_RATE, np.float32), Voice(chances, chances), "en", transcribe)
    return round(hearing.seconds), [(round(each.start), each.text) for each in hearing.utterances]


def words(seconds):
    return "Fares are high. " * seconds


def test_a_window_ends_in_a_pause():
    assert heard([(0, 24.6), (25.1, 30)], [(0, 24.6, words(24))]) == (25, [(0, words(24))])


def test_words_where_nobody_spoke_are_dropped():
    assert heard([(1, 4)], [(0, 4, words(3)), (9, 12, "Thanks for watching!")]) == (30, [(1, words(3))])


def test_a_long_silence_is_not_shown_to_the_model():
    assert heard([(12.3, 20)]) == (12, [])


def test_speech_that_the_model_skips_is_tried_in_a_shorter_window():
    answers = [(0, 20, words(2))], [(0, 10, words(10))]
    assert heard([(0, 9.7), (10.2, 20)], *answers) == (10, [(0, words(10))])


def test_speech_that_is_never_made_out_is_marked():
    assert heard([(0, 9.7), (10.2, 20)], [], []) == (10, [(0, "")])
    assert heard([(0, 7)], [(0, 7, "Well.")]) == (30, [(0, "Well."), (0, "")])


def test_what_the_model_leaves_at_the_end_opens_the_next_window():
    assert heard([(0, 10), (12, 14)], [(0, 10, words(10))], seconds=15) == (10, [(0, words(10))])


@pytest.mark.parametrize(
    "sound",
    [
        tones(0, 0),
        np.random.default_rng(1).normal(0, 0.1, 4 * SAMPLE_RATE),
        (tones(2.6, 2.9, 3.3, 3.5, seconds=1) + tones(3.3, 3.5, 3.9, 4.4, seconds=1)) / 2,
    ],
    ids=["silence", "hiss", "chords"],
)
def test_with_no_voice_the_model_is_not_even_loaded(tmp_path, sound):
    assert listen(tmp_path, 1, (sound * 32767).astype("<i2").tobytes(), "en") == Hearing(4, "en")


@pytest.mark.model
def test_the_real_model_takes_down_a_recording():
    config = Config.from_environment()
    document = read_file(File.at(FERRY, "ferry.opus", Limits()), Limits(), Recogniser(lambda: load_listener(config)))
    first, second = ((block.timestamp, block.span.of(document.text)) for block in document.blocks)
    assert first[0] == "00:00:00"
    assert re.fullmatch(r"The harbou?r board spent (4|four) million pounds on the new ferry\.", first[1], re.IGNORECASE)
    assert second == ("00:00:04", "We will not raise the fares this year.")
