# Answers and labels are model-written.
snippet: sectioned-config-reader
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Parses INI text into a dict of sections with their settings. A line is split at the last = sign.
  covered: [purpose]
  depth: []
  errors:
  - |-
    A line is split at the last = sign.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Blank lines and comments are skipped. An indented line is added to the previous value with a newline between them.
  covered: [comments]
  depth: []
  errors:
  - |-
    An indented line is added to the previous value with a newline between them.
- id: a3
  lang: en
  kind: wrong
  text: |-
    [name] picks the section for the lines below it. Values are lowercased and keys keep their case.
  covered: [header]
  depth: []
  errors:
  - |-
    Values are lowercased and keys keep their case.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Строка делится на ключ и значение по первому знаку равенства. При повторе ключа остаётся первое значение.
  covered: [pair]
  depth: []
  errors:
  - |-
    При повторе ключа остаётся первое значение.
- id: a5
  lang: en
  kind: wrong
  text: |-
    a bad line raises ValueError with the line number. numbering starts from 0. keys before any header go in a default section
  covered: [malformed]
  depth: []
  errors:
  - |-
    numbering starts from 0.
  - |-
    keys before any header go in a default section
- id: a6
  lang: en
  kind: wrong
  text: |-
    Indented lines continue the previous value. Something like port = 80 gives you the int 80.
  covered: [continuation]
  depth: []
  errors:
  - |-
    Something like port = 80 gives you the int 80.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Порожні рядки й коментарі пропускаються. Коментар у кінці рядка зі значенням теж відрізається.
  covered: [comments]
  depth: []
  errors:
  - |-
    Коментар у кінці рядка зі значенням теж відрізається.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Reads an INI-like config into nested dicts. Quotes around values are removed.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Quotes around values are removed.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Имя в квадратных скобках задаёт секцию для следующих строк. В значениях подставляются переменные окружения.
  covered: [header]
  depth: []
  errors:
  - |-
    В значениях подставляются переменные окружения.
- id: a10
  lang: en
  kind: weak
  text: |-
    Repeating a section header doesn't erase what it already had. All values stay strings, and a # after a value is part of it.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Turns INI text into a dict of sections, skipping blanks and comments and appending indented lines to the value above. Section names keep their case.
  covered: [purpose, comments, continuation]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Two equals signs on a line are not rejected, it splits at the first. An empty value is allowed as well.
  covered: [pair]
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Кривая строка не пропускается молча, а даёт ValueError с её номером. Пустая строка секцию не заканчивает.
  covered: [malformed]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    a repeated key is no error, the last one wins even if its Port vs port. empty text gives {}
  covered: []
  depth: [duplicates]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes some text and goes through it line by line. It returns a dictionary.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Reads an INI file's text into a dict of sections and their options. Indentation and square brackets matter in some way. Empty lines and comments get ignored.
  covered: [purpose, comments]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    INI parser giving section -> key -> value. Only the first = splits, so url=a=b stores "a=b", and 8080 never turns into an int. Blank lines and whole-line comments contribute nothing, but a # after a value isn't stripped.
  covered: [purpose, pair, comments]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Parses INI config into nested dicts. When a line can't be understood, the function stops and returns None. A [name] line decides which section the next keys go into.
  covered: [purpose, header]
  depth: []
  errors:
  - When a line can't be understood, the function stops and returns None.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Разбирает INI-текст в словарь секций с настройками. Строка с отступом дописывается к предыдущему значению. Если заголовок секции встретится второй раз, всё записанное в неё раньше пропадёт.
  covered: [purpose, continuation]
  depth: []
  errors:
  - Если заголовок секции встретится второй раз, всё записанное в неё раньше пропадёт.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A setting is split into key and value at its first colon. It loads ini-like text into a dict per section, and bad lines give a ValueError saying which line number.
  covered: [purpose, malformed]
  depth: []
  errors:
  - A setting is split into key and value at its first colon.
  clarity: good
