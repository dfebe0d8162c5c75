from dataclasses import replace

import pytest

from tests.engine.judging import NO, UNKNOWN, YES, LiteralEntailer, claim_of, index, judge_with
from tests.stand_ins import WordEmbedder
from verification.engine.finding import ACROSS_LANGUAGES
from verification.engine.judge import Judge, gather
from verification.engine.passages import by_meaning
from verification.engine.seams import Multilingual
from verification.errors import ModelUnavailable

VOTE = "Le conseil de Tarrow a voté un budget de 4,7 millions pour la piscine, qui compte 12 500 abonnés."
RAIN = "Il a beaucoup plu sur la côte pendant toute la semaine, et les habitants sont restés chez eux."


def judge_believing(claim, reading, embedder=None):
    multilingual = Multilingual(LiteralEntailer({claim: reading}), embedder or WordEmbedder())
    return Judge(replace(judge_with(LiteralEntailer()).models, multilingual=multilingual))


def finding_for(claim, reading, source=f"{RAIN} {VOTE}"):
    return judge_believing(claim, reading).judge(claim_of(claim), index(source))


@pytest.mark.parametrize(
    ("claim", "reading", "stance"),
    [
        ("Tarrow voted a budget of 4.7 million.", YES, "confirm"),
        ("Tarrow voted a budget of 4,700,000.", YES, "confirm"),
        ("The Tarrow pool has 12,500 members.", YES, "confirm"),
        ("Tarrow voted a budget of 7.4 million.", YES, "nuance"),
        ("The Tarrow pool has 12,600 members.", YES, "nuance"),
        ("Tarrow rejected the budget.", NO, "refute"),
        ("Nobody swims there any more.", UNKNOWN, "silent"),
    ],
)
def test_a_stance_is_marked_and_a_number_must_be_in_the_source(claim, reading, stance):
    finding = finding_for(claim, reading)
    assert (finding.stance, finding.notes) == (stance, (ACROSS_LANGUAGES,))
    assert stance == "silent" or VOTE in finding.excerpt.text


def test_a_spanish_billon_is_no_billion():
    source = "La deuda pública de Tarrow alcanzó los 1,6 billones de euros durante el último trimestre del año."
    finding = finding_for("The public debt of Tarrow reached 1.6 billion euros.", YES, source)
    assert (finding.stance, finding.deviations[0].claim_value) == ("nuance", "1.6 billion euros")


@pytest.mark.parametrize(
    ("ours", "theirs", "stance"),
    [
        ("$45 million", "45 millones de dólares", "confirm"),
        ("$45 million", "$45 millones", "confirm"),
        ("$45 million", "$45 millones de pesos", "nuance"),
        ("$45 million", "45 millones de euros", "nuance"),
        ("$45 million", "45 millones en Europa", "nuance"),
        ("€45 million", "45 millones de euros", "confirm"),
        ("€45 million", "45 Millionen Euro", "confirm"),
        ("€45 million", "45 millones en Europa", "nuance"),
        ("45 km", "45 kilómetros", "confirm"),
        ("45 kilometres", "45 km", "confirm"),
        ("45 miles", "45 kilómetros", "nuance"),
        ("45 miles", "45 millas", "confirm"),
        ("45,000 visitors", "45.000 visitantes", "confirm"),
        ("45,000 visitors", "45.000 visitas", "nuance"),
    ],
)
def test_a_figure_needs_its_unit(ours, theirs, stance):
    source = f"El nuevo parque de Tarrow sumó {theirs} durante el último trimestre del año, según el ayuntamiento."
    assert finding_for(f"The new park in Tarrow added {ours}.", YES, source).stance == stance


def test_the_end_of_a_long_source_is_searched_by_names_and_figures(monkeypatch):
    monkeypatch.setattr(by_meaning, "MOST_EMBEDDED", 5)
    finding = finding_for("Tarrow voted a budget of 4.7 million.", YES, f"{RAIN} " * 30 + VOTE)
    assert finding.stance == "confirm"
    assert VOTE in finding.excerpt.text


def test_without_its_model_the_source_is_not_judged_and_the_english_ones_are():
    class Missing:
        def embed(self, texts):
            raise ModelUnavailable("No network.")

    claim = "Tarrow voted a budget."
    judge, pile = judge_believing(claim, YES, Missing()), {"fr": index(VOTE), "en": index(claim)}
    findings = judge.read(gather(claim_of(claim), pile, cited=(), models=judge.models))
    assert [(findings[key].stance, findings[key].unjudged) for key in pile] == [
        (None, "other_language"),
        ("confirm", None),
    ]
