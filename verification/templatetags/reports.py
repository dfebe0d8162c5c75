from django import template

from verification.models import Story
from verification.selectors.reports import published_before_an_alias

register = template.Library()


@register.inclusion_tag("reports/parts/withdrawal_offer.html", takes_context=True)
def withdrawal_offer(context: template.RequestContext, story: Story) -> dict[str, object]:
    """Shows nothing unless a version that is still public is older than an alias."""
    return {"story": story, "user": context["user"], "versions": published_before_an_alias([story])}
