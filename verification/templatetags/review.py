"""The review page's word diffs, links and forms."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from django import template
from django.template.defaulttags import querystring
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from verification.engine.phrasing import shortened
from verification.models import Source
from verification.selectors.review.dossier import FILES

register = template.Library()

_WORD = re.compile(r"(?:[$£€]?\w+(?:[.,'’]\w+)*%?|\S)\s*")


@register.simple_tag
def word_diff(old: str | None, new: str | None, only: str = "") -> SafeString:
    """Both texts in one, with <del> and <ins>. With `only` set to one of those, just that side's text."""
    return format_html_join("", "{}", ([run] for run in _runs(old or "", new or "", only)))


def _runs(old: str, new: str, only: str) -> Iterator[str]:
    before, after = _WORD.findall(old), _WORD.findall(new)
    matcher = SequenceMatcher(None, [w.strip() for w in before], [w.strip() for w in after], autojunk=False)
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        sides = {"del": "".join(before[old_start:old_end]), "ins": "".join(after[new_start:new_end])}
        if change == "equal":
            yield sides[only] if only else max(sides.values(), key=len)
            continue
        for tag, words in sides.items():
            if words and only in ("", tag):
                yield format_html("<{0}>{1}</{0}>{2}", tag, words.rstrip(), words[len(words.rstrip()) :])


@register.filter
def one_line_name(source: Source) -> str:
    """A file's name comes first, since its title may be long and tell nobody which file it is."""
    title = source.title
    return shortened(f"{source.name}: {title}" if source.kind in FILES and source.name != title else title, 90)


@register.simple_tag
def language_of(source: Source) -> SafeString:
    """The attributes for an element that holds the source's own words."""
    language = source.metadata.language
    return format_html('lang="{}" dir="auto"', language) if language else SafeString('dir="auto"')


@register.simple_tag
def source_options(sources: Iterable[Source]) -> SafeString:
    return format_html_join("", '<option value="{}">{}</option>', ((one.pk, one_line_name(one)) for one in sources))


@register.simple_tag
def outside_link(url: str, text: str) -> str:
    """The address may come from a draft or a search provider, so only a web address becomes a link."""
    if not url.lower().startswith(("http://", "https://")):
        return text
    return format_html('<a href="{}" target="_blank" rel="noreferrer" hx-boost="false">{}</a>', url, text or url)


@register.simple_block_tag(takes_context=True)
def claim_form(context: template.RequestContext, content: str, action: str, *ids: int, bare: bool = False) -> str:
    """Says which edition of the claim was seen. Unless it is `bare`, a mere button, it shows why it was refused."""
    claim, refusal = context["claim"], context.get("refusal")
    is_refused = refusal and refusal.action == action and not bare
    problem = refusal.problem if is_refused and refusal else ""
    return format_html(
        '<form method="post" action="{}{}" class="{}"><input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="seen" value="{}">{}{}</form>',
        reverse(action, args=[claim.story_id, claim.pk, *ids]),
        querystring(context),
        "refused" if is_refused else "",
        context["csrf_token"],
        claim.edition,
        format_html('<p class="notice error" role="alert">{}</p>', problem) if problem else "",
        content,
    )
