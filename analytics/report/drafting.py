"""All eleven blocks, from figures and templates."""

from analytics.report import breakdown, diagnostics, dynamics, next_steps, profile, verdict
from analytics.report.blocks import Report
from analytics.report.material import Material


def draft(material: Material) -> Report:
    languages, tags = breakdown.by_language(material), breakdown.by_tag(material)
    difficulties = breakdown.by_difficulty(material)
    difficulty = next_steps.comfortable_difficulty(difficulties)
    return Report(
        overall_level=verdict.overall_level(material),
        strengths=profile.strengths(material),
        weaknesses=profile.weaknesses(material),
        language_analysis=languages,
        difficulty_analysis=difficulties,
        tag_analysis=tags,
        time_dynamics=dynamics.time_dynamics(material),
        error_patterns=diagnostics.error_patterns(material),
        progress_comparison=diagnostics.progress_comparison(material),
        recommendations=next_steps.recommendations(material, difficulty),
        recommended_tasks=next_steps.recommended_tasks(material, difficulty, languages, tags),
    )
