"""The vocabulary as a checker would say it, for any page."""

from django import template

from verification.engine import plain_words
from verification.engine.finding import Deviation, Severity

register = template.Library()

register.filter(plain_words.stance_label)
register.filter(plain_words.plainly)


@register.filter
def deviation_label(deviation: Deviation) -> str:
    return plain_words.deviation_label(deviation.type, deviation.claim_value, deviation.rule)


@register.filter
def severity_label(severity: Severity) -> str:
    return plain_words.SEVERITIES[severity]
