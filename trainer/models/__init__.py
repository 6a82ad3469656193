from trainer.models.attempts import Attempt, Exercise, Grade
from trainer.models.library import BundledLibrary, Snippet, SnippetVersion, Tag, TagVersion

__all__ = [
    "Attempt",
    "BundledLibrary",
    "Exercise",
    "Grade",
    "Snippet",
    "SnippetVersion",
    "Tag",
    "TagVersion",
]
