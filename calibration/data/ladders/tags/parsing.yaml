snippet: sectioned-config-reader
tag: parsing
normal:
  weak: >-
    It goes through some text. Empty lines and comments are ignored.
  regular: >-
    It parses an INI-style file into a dictionary of sections, each holding its settings. Empty
    lines and comments are ignored.
  good: >-
    It parses an INI-style file into a dictionary of sections, each holding its settings. A
    name in square brackets chooses the section that the next settings go into. Each setting
    is cut at its first equals sign. An indented line following a setting continues that setting's
    value. Empty lines and comments are ignored.
  perfect: >-
    It parses an INI-style file into a dictionary of sections, each holding its settings. A
    name in square brackets chooses the section that the next settings go into. Each setting
    is cut at its first equals sign. An indented line following a setting continues that setting's
    value. Empty lines and comments are ignored. Anything else raises a ValueError with the
    line number. A comment placed after a value is misread as part of it. It reads the lines
    in a single linear pass. Python's configparser module could be used instead of writing this
    by hand.
hardcore:
  weak: >-
    It handles lines of text. Blank lines and lines starting with # or ; are skipped as comments.
  regular: >-
    It parses INI-format text into a dictionary from section names to their settings. Blank
    lines and lines starting with # or ; are skipped as comments. A bracketed header selects
    the section for the settings that follow.
  good: >-
    It parses INI-format text into a dictionary from section names to their settings. Blank
    lines and lines starting with # or ; are skipped as comments. A bracketed header selects
    the section for the settings that follow. An indented line after a setting is a continuation
    and is appended to its value. It makes one pass with no lookahead, O(n) steps for n lines.
  perfect: >-
    It parses INI-format text into a dictionary from section names to their settings. Blank
    lines and lines starting with # or ; are skipped as comments. A bracketed header selects
    the section for the settings that follow. An indented line after a setting is a continuation
    and is appended to its value. Any other line is split at its first equals sign, and "x=1"
    before any header raises ValueError for line 1. It makes one pass with no lookahead, O(n)
    steps for n lines. Every header resets the remembered key, so a continuation can never reach
    into another section. The standard library's configparser could replace it.
