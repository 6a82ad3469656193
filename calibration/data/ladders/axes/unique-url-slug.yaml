snippet: unique-url-slug
normal:
  weak: >-
    Something with a regex and a loop. I think the title ends up in lower case.
  regular: >-
    This makes a slug for a URL out of a title. All the letters are lower-cased. Wherever there
    are spaces or punctuation between words, you get one hyphen instead.
  good: >-
    The function builds a slug that is safe to put in a URL from a title. It lower-cases the
    text and collapses every stretch of spaces and punctuation into one hyphen. When that slug
    is already in use, it tries adding 2, 3 and so on until one is free. Hyphens at the start
    and end are trimmed off. A title with nothing usable in it becomes "item".
  perfect: >-
    The function builds a slug that is safe to put in a URL from a title. Accented letters lose
    their accents. Everything is then lower-cased. Every stretch of spaces and punctuation between
    words collapses into one hyphen. When that slug is already in use, it tries adding 2, 3
    and so on until one is free. That search costs one set lookup for each candidate already
    taken. Hyphens at the start and end are trimmed off. A title that is empty or only punctuation
    becomes "item". Words in non-Latin scripts are simply lost, so transliterating them would
    be better.
hardcore:
  weak: >-
    There is some normalisation and a while loop. The text gets lower-cased.
  regular: >-
    It derives an ASCII slug for use in a URL from the title. The string is folded to lower
    case. Each maximal run of non-alphanumeric characters is replaced by exactly one hyphen.
  good: >-
    It derives an ASCII slug for use in a URL from the title. The string is folded to lower
    case. Each maximal run of non-alphanumeric characters is replaced by exactly one hyphen.
    On a collision it appends a counter, starting at 2, until the candidate is not in taken.
    With k candidates already taken that is O(k) lookups. The title "!!!" leaves nothing, so
    it falls back to "item".
  perfect: >-
    It derives an ASCII slug for use in a URL from the title. NFKD decomposition followed by
    ASCII encoding removes the accents from letters. The string is folded to lower case. Each
    maximal run of non-alphanumeric characters is replaced by exactly one hyphen. On a collision
    it appends a counter, starting at 2, until the candidate is not in taken. With k candidates
    already taken that is O(k) lookups. The title "!!!" leaves nothing, so it falls back to
    "item". For "(Draft)" the outer hyphens are stripped, giving "draft". Non-Latin words are
    dropped, whereas transliteration would keep them. The function never updates taken, so the
    caller has to record the new slug there.
