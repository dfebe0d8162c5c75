import pytest

from verification.engine.compare.credits import speaker_in


@pytest.mark.parametrize(
    ("sentence", "speaker"),
    [
        ("The work will start in Kelby, said Ann Voss, the mayor.", "Ann Voss"),
        ("The work will start in Kelby, according to Ann Voss.", "Ann Voss"),
        ("The work will start in Kelby, according to officials.", None),
        ("Ann Voss, the mayor, said she would sack Tom Reed.", "Ann Voss"),
        ("Ann Voss, the mayor, said Tom Reed, her deputy, had lied.", "Ann Voss"),
        ("According to police, Tom Reed stole the car.", None),
    ],
)
def test_who_is_credited(sentence, speaker):
    assert getattr(speaker_in(sentence), "text", None) == speaker
