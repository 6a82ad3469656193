# Answers and labels are model-written.
snippet: settings-line-parser
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Reads config text like name=value into a HashMap, I think that's all.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    turns an ini style string into a map ignoring empty lines and the ones with # at the start and it strips the spaces round the name and the value no sections though
  covered: [purpose, skips, trims]
  depth: []
  errors: []
  clarity: average
- id: a3
  lang: en
  kind: regular
  text: |-
    Each line has to have an "=". If one doesn't, the whole thing stops and you get an Err saying which line it was. That's done by ok_or_else making a Result out of the Option and ? returning it.
  covered: [fails, line-number]
  depth: [question-mark]
  errors: []
  clarity: good
- id: a4
  lang: ru
  kind: regular
  text: |-
    Парсер простого конфига: из строк вида ключ=значение собирает словарь. Комментарии и пустые строки пропускает. Если ключ задан дважды, останется последнее значение. Файл сам не читает, на вход идёт уже текст.
  covered: [purpose, skips]
  depth: [duplicate]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Parses .env-like settings into a lookup table. It cuts at the first = only, so url=http://x?a=b keeps its full value. Both halves are trimmed. One line with no = and the entire load is an error. Nothing is copied, the map just points into the text you passed. Quotes are not treated specially.
  covered: [purpose, trims, fails]
  depth: [first-equals, borrows]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    - input: text of key=value pairs, output: a map of them
    - blank / # lines don't count
    - missing = aborts with Err
    - the message is like "line 3", numbered from one
    - linear in the size of the text
    Would be nicer with a proper error type instead of String.
  covered: [purpose, skips, fails, line-number]
  depth: [time]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    load converts configuration text, one key=value per line, into a hash map. Lines that are blank or begin with # are passed over. The rest are divided at their first equals sign, so later ones belong to the value. Surrounding spaces are stripped from both key and value. A line with no equals sign aborts the parse, and the error names its line number, counted from 1.
    When a key appears twice, the later value replaces the earlier. The map holds slices of the original text rather than copies, so it cannot outlive it. The whole thing is one linear scan.
  covered: [purpose, skips, trims, fails, line-number]
  depth: [time, duplicate, first-equals, borrows]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Builds a dictionary from key=value lines, leaving out comments and blanks. Lines that have no equals sign are just ignored too. Spaces around both sides get trimmed off.
  covered: [purpose, skips, trims]
  depth: []
  errors:
  - Lines that have no equals sign are just ignored too.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    parse settings to hashmap. lines starting with // or ; is comments. if no = in the line it return error for everything. if same key come two times the values are joined with comma
  covered: [purpose, fails]
  depth: []
  errors:
  - lines starting with // or ; is comments
  - if same key come two times the values are joined with comma
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    A zero-copy key/value parser, the map borrows from the input. Anything after a # is cut off, so "port=80 # web" gives just "80". Errors tell you the offending line's number.
  covered: [purpose, line-number]
  depth: [borrows]
  errors:
  - 'Anything after a # is cut off, so "port=80 # web" gives just "80".'
  clarity: good
- id: a11
  lang: uk
  kind: wrong
  text: |-
    Розбирає рядки ключ=значення у мапу, пробіли по краях ключа та значення обрізає. Ключем стає те, що праворуч від знака рівності, а значенням те, що ліворуч.
  covered: [purpose, trims]
  depth: []
  errors:
  - Ключем стає те, що праворуч від знака рівності, а значенням те, що ліворуч.
  clarity: good
- id: a12
  lang: ru
  kind: salad
  text: |-
    парсинг конфиг ключ значение хэшмапа комментарии trim ошибка номер строки Result заимствование
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes some text and returns a Result. It goes through the text line by line.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Turns key=value config text into a HashMap. It looks at the # character and keeps track of an index. Spaces around names and values get stripped.
  covered: [purpose, trims]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    Reads key=value settings into a map, without turning 8080 into a number. Empty or commented-out lines aren't errors, they're passed over. But if the seventh line has no =, you get no map at all, only "line 7". Set a key twice and the earlier value is gone.
  covered: [purpose, fails, line-number, skips]
  depth: [duplicate]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Parses a key=value config into a dictionary and ignores blanks and comments. A line with no = is stored as a key with an empty value.
  covered: [purpose, skips]
  depth: []
  errors:
  - A line with no = is stored as a key with an empty value.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Разбирает строки вида ключ=значение в словарь. Если после значения написать # и пояснение, этот хвост отрежется. Строка без знака равенства обрывает весь разбор ошибкой.
  covered: [purpose, fails]
  depth: []
  errors:
  - 'Если после значения написать # и пояснение, этот хвост отрежется.'
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    The error message gives the number of bad lines. The function loads key=value pairs into a map, trimming both sides.
  covered: [purpose, trims]
  depth: []
  errors:
  - The error message gives the number of bad lines.
  clarity: good
