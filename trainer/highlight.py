"""Code as highlighted HTML."""

from functools import lru_cache

from django.utils.safestring import SafeString
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name


@lru_cache(maxsize=512)
def highlighted_lines(code: str, language: str) -> tuple[SafeString, ...]:
    """One escaped piece of HTML for each line, styled by `code.css`."""
    lexer = get_lexer_by_name(language, stripnl=False)
    html = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return tuple(map(SafeString, html.removesuffix("\n").split("\n")))
