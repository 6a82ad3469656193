snippet: query-string-parser
normal:
  weak: >-
    It splits up some text. A question mark at the front is dropped.
  regular: >-
    This reads a URL's query string into a Map from names to values. It drops a question mark
    at the start. Both the names and the values get URL-decoded.
  good: >-
    This reads a URL's query string into a Map from names to values. It drops a question mark
    at the start. Both the names and the values get URL-decoded. When a name appears several
    times, all its values are gathered in one array. An empty input produces an empty Map. You
    could use the standard URLSearchParams instead.
  perfect: >-
    This reads a URL's query string into a Map from names to values. It drops a question mark
    at the start. Only the first equals sign in a pair separates the name from the value. Both
    the names and the values get URL-decoded. When a name appears several times, all its values
    are gathered in one array. The work is linear in the length of the input. A bare name without
    an equals sign gets an empty string as its value. An empty input produces an empty Map.
    You could use the standard URLSearchParams instead.
hardcore:
  weak: >-
    It is string handling with a Map. One leading question mark is stripped.
  regular: >-
    It parses a URL query string into a Map keyed by parameter name. One leading question mark
    is stripped. Names and values are both percent-decoded, with plus read as a space.
  good: >-
    It parses a URL query string into a Map keyed by parameter name. One leading question mark
    is stripped. Names and values are both percent-decoded, with plus read as a space. A repeated
    name accumulates its values in an array, in order. Parsing is O(n) in the input length.
    The input "" yields an empty Map.
  perfect: >-
    It parses a URL query string into a Map keyed by parameter name. One leading question mark
    is stripped. Each pair is split into name and value at the first equals sign only. Names
    and values are both percent-decoded, with plus read as a space. A repeated name accumulates
    its values in an array, in order. Parsing is O(n) in the input length. The input "" yields
    an empty Map. In "verbose", which has no equals sign, the value is the empty string. The
    built-in URLSearchParams offers the same parsing. It requires well-formed percent escapes,
    since "a=%" makes decoding throw a URIError.
