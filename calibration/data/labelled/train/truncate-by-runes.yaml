# Answers and labels are model-written.
snippet: truncate-by-runes
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    cuts a long post down to limit chars for showing in a feed
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Shortens a string to at most limit characters and sticks ... on the end to show there was more. If it's short enough already you get it back as is. It doesn't care about word boundaries.
  covered: [purpose, dots, fits]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if limit is 0 or minus, return empty string. then range on the text, in Go this go by runes not by bytes so cyrillic letter is counted like one. and some slicing when count is reached
  covered: [runes, no-limit]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Обрезает текст до limit символов, причём именно символов, а не байтов. К обрезанному дописывает многоточие. Пробелы по краям не убирает.
  covered: [purpose, runes, dots]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    UTF-8 safe truncation. count counts code points, while i is a byte position that always lands on the start of one, so text[:i] can't slice a character in two. A cut string gets "..." added. Those dots are extra, so the output may be 3 longer than limit. Non-positive limit returns "".
  covered: [purpose, runes, dots, no-limit]
  depth: [longer, boundary]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Робить прев'ю: лишає перші limit символів і додає три крапки, якщо щось відрізали. Короткий текст повертається без змін, і коли довжина рівно limit, крапок теж не буде. Для нуля чи від'ємного ліміту — порожній рядок. Далі ліміту не читає, тому час O(limit).
  covered: [purpose, dots, fits, no-limit]
  depth: [exact, cost]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Preview trims a string to its first limit characters, measured in runes rather than bytes. Ranging over a string only yields offsets where a rune begins, so the cut is always clean. When something is removed, "..." is appended; otherwise the original comes back untouched. A limit <= 0 produces "".

    "hello" with 5 has no dots, whereas "hello" with 4 becomes "hell...", which is longer than the limit. The loop stops early, so it is O(limit). Going through []rune(text) would read more simply but would copy the entire string.
  covered: [purpose, runes, dots, fits, no-limit]
  depth: [cost, exact, longer, rune-slice, boundary]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Truncates text and adds an ellipsis when it does, leaving short text alone. The limit is in bytes, so an accented letter uses up two.
  covered: [purpose, dots, fits]
  depth: []
  errors:
  - The limit is in bytes, so an accented letter uses up two.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    shortens the string to limit characters counting unicode runes limit 0 means no limit so you get everything and it backs up to the last space so words stay whole
  covered: [purpose, runes]
  depth: []
  errors:
  - limit 0 means no limit so you get everything
  - and it backs up to the last space so words stay whole
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Укорачивает строку до заданной длины. Если она и так влезает, возвращается как есть. При limit <= 0 будет пустая строка. Например, для «привет» и лимита 3 получится «прив...».
  covered: [purpose, no-limit, fits]
  depth: []
  errors:
  - Например, для «привет» и лимита 3 получится «прив...».
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Returns "" for a limit under one. In the loop, i holds the current character itself. If count hits the limit we return the front part with three dots after it, and if the loop runs out first we return the text unchanged.
  covered: [dots, fits, no-limit]
  depth: []
  errors:
  - In the loop, i holds the current character itself.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    count := 0 for i := range text { if count == limit { return text[:i] + "..." } count++ } return text
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes a string and an integer. It loops over the string with a counter and returns a string.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It checks the limit at the start and does some counting. When it cuts the text it sticks "..." on the end.
  covered: [dots]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Clips a string to so many characters, and doesn't care about word boundaries. "привет" with 2 gives "пр...", since a two-byte letter counts just once and dots mark the cut. Something that already fits isn't touched at all.
  covered: [purpose, runes, dots, fits]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Truncates text to limit characters. A negative limit counts back from the end of the string. An ellipsis is added if something was cut off.
  covered: [purpose, dots]
  depth: []
  errors:
  - "A negative limit counts back from the end of the string."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Слова пополам не режутся: функция отступает до ближайшего пробела. Она укорачивает длинный текст для превью. При лимите ноль или меньше вернётся пустая строка.
  covered: [purpose, no-limit]
  depth: []
  errors:
  - "Слова пополам не режутся: функция отступает до ближайшего пробела."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Shortens a string to a maximum number of characters, counting runes and not bytes. Three dots are appended when the text is not cut.
  covered: [purpose, runes]
  depth: []
  errors:
  - "Three dots are appended when the text is not cut."
  clarity: good
