snippet: truncate-by-runes
normal:
  weak: >-
    It counts something in a string. If the limit is zero or negative you get an empty string.
  regular: >-
    It cuts a text down to a maximum number of characters. If it had to cut, it adds three dots
    at the end. Text that already fits comes back as it is.
  good: >-
    It cuts a text down to a maximum number of characters. What it counts is Unicode characters,
    not bytes. If it had to cut, it adds three dots at the end. Text that already fits comes
    back as it is. No dots are added when the length is exactly the limit. The time depends
    only on the limit, not on how long the text is.
  perfect: >-
    It cuts a text down to a maximum number of characters. What it counts is Unicode characters,
    not bytes. If it had to cut, it adds three dots at the end. Text that already fits comes
    back as it is. With a zero or negative limit you get an empty string. No dots are added
    when the length is exactly the limit. Because the dots come on top, the result can be longer
    than the limit. The time depends only on the limit, not on how long the text is. Turning
    the text into a slice of runes would be easier to read, but it would copy all of it.
hardcore:
  weak: >-
    It ranges over a string. A limit of 0 or below returns the empty string.
  regular: >-
    It truncates text to at most limit characters. A truncated prefix gets three dots appended.
    Text no longer than the limit is returned unmodified.
  good: >-
    It truncates text to at most limit characters. The count is of Unicode code points, not
    bytes. A truncated prefix gets three dots appended. Text no longer than the limit is returned
    unmodified. For a limit k it takes O(k) time, independent of the text's length. Preview("hey",
    3) is exactly at the limit and gets no dots.
  perfect: >-
    It truncates text to at most limit characters. The count is of Unicode code points, not
    bytes. A truncated prefix gets three dots appended. Text no longer than the limit is returned
    unmodified. A limit of 0 or below returns the empty string. For a limit k it takes O(k)
    time, independent of the text's length. Preview("hey", 3) is exactly at the limit and gets
    no dots. Preview("hello", 4) gives "hell...", which is longer than the limit. Converting
    to []rune is simpler but copies the entire text. The range index i always falls on the first
    byte of a character, so the slice never splits one.
