"""The report call: a model's words are laid over the draft, and its numbers are not."""

from typing import Annotated

from pydantic import BaseModel, Field

from analytics.report.blocks import Report
from ledger.figures import without_figures
from llm.callers import Caller
from llm.client import ask
from llm.profiles import Profile
from prompts import Prompt, block, load

Text = Annotated[str, Field(max_length=1500)]


class Verdict(BaseModel):
    verdict: Text
    forecast: Text


class Comment(BaseModel):
    comment: Text


class Note(BaseModel):
    id: str
    text: Text


class CommentWithNotes(Comment):
    notes: list[Note]


class ReportReply(BaseModel):
    model_config = Report.model_config

    overall_level: Verdict
    strengths: CommentWithNotes
    weaknesses: CommentWithNotes
    language_analysis: Comment
    difficulty_analysis: Comment
    tag_analysis: Comment
    time_dynamics: Comment
    error_patterns: CommentWithNotes
    progress_comparison: Comment
    recommendations: CommentWithNotes
    recommended_tasks: CommentWithNotes


def write(draft: Report, previous: Report | None, caller: Caller) -> Report:
    reports = {"previous_report": previous, "report": draft}
    prompt = Prompt(
        load("analysis/report", "analysis/wording"),
        "\n\n".join(block(name, r.model_dump_json()) for name, r in reports.items() if r),
    )
    return worded(draft, ask(Profile.DEEP, "report", prompt, ReportReply, caller, reuse=True))


def worded(draft: Report, reply: ReportReply) -> Report:
    """Where nothing is left of the model's text, the draft's own stays."""
    report = draft.model_copy(deep=True)
    level = report.overall_level
    level.verdict = without_figures(reply.overall_level.verdict) or level.verdict
    level.outlook = without_figures(reply.overall_level.forecast)
    for name, words in reply:
        target = getattr(report, name)
        if isinstance(words, Comment) and not target.too_little_data:
            target.comment = without_figures(words.comment)
        if isinstance(words, CommentWithNotes):
            notes = {note.id: without_figures(note.text) for note in words.notes}
            for item in target.items:
                item.text = notes.get(item.id) or item.text
    return report
