from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def second_reader_host() -> str:
    return settings.FACTCHECK.llm.host if settings.FACTCHECK.llm else ""
