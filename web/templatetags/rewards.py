"""Template tags that show XP, tiers and achievements. They need css/rewards.css."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from gamification.receipts import receipt
from gamification.tiers import Tier
from trainer.models import Attempt

register = template.Library()


@register.simple_tag
def glyph(name: str, classes: str = "") -> SafeString:
    markup = '<svg class="glyph {}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, classes, static("rewards.svg"), name)


@register.simple_tag
def tier_emblem(tier: Tier) -> SafeString:
    return glyph(tier.slug, f"emblem tier-{tier.slug}")


@register.inclusion_tag("rewards/receipt.html")
def attempt_receipt(attempt: Attempt) -> dict[str, Any]:
    grade = attempt.grade
    return {"attempt": attempt, "receipt": grade and receipt(attempt, grade)}
