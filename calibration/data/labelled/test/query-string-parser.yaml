# Answers and labels are model-written.
snippet: query-string-parser
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    parses the params of a url into a map
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Reads a query string like a=1&b=2 into a Map. Percent codes and + are turned back into normal characters in both keys and values. A key can show up more than once. In that case all its values are kept in a list.
  covered: [purpose, decodes, repeats]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    cuts off the ? at the front splits by & skips empty parts then head is what is before the first = and the rest is glued back so a=b=c has value b=c
  covered: [question-mark, first-equals]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Разбирает query-строку в словарь параметров. Вопросительный знак в начале отбрасывается. Вообще это велосипед, есть же URLSearchParams. Типы не приводятся, всё остаётся строками.
  covered: [purpose, question-mark]
  depth: [built-in]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Query string -> Map<string, string[]>
    - optional leading ? is dropped
    - keys and values get unescaped
    - tag=a&tag=b gives ["a", "b"]
    - just `?verbose` gives [""]
    - "" gives a Map with nothing in it
    No support for nested a[b]=1 syntax.
  covered: [purpose, question-mark, decodes, repeats]
  depth: [bare-name, empty-input]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Парсер параметрів URL, результат складає в Map. Кожну пару ділить по першому «=», ключ і значення декодує. Значення однакових ключів накопичуються в масиві. Працює за лінійний час від довжини рядка. На битому відсотковому кодуванні, наприклад «x=%», впаде з URIError.
  covered: [purpose, first-equals, decodes, repeats]
  depth: [valid-escapes, linear]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    readFields parses a query string into a Map from each name to its values. It strips one leading "?", splits on "&", and separates each pair at the first "=", so later ones remain part of the value. Both halves are URL-decoded, with "+" as a space. Repeated names append to the same array.

    A name on its own, like "raw", gets "". The work is O(n) in the input length. Nothing catches decoding errors, so a bad escape like "%E" throws. In practice URLSearchParams does this for you.
  covered: [purpose, question-mark, first-equals, decodes, repeats]
  depth: [linear, bare-name, valid-escapes, built-in]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Turns URL parameters into a Map and decodes the keys and values. If the same key occurs twice, the later value replaces the earlier one.
  covered: [purpose, decodes]
  depth: []
  errors:
  - If the same key occurs twice, the later value replaces the earlier one.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    parsing of query string to Map, same keys are collected to array. plain changes the spaces to plus signs. you can give full url, all before the question mark is cut
  covered: [purpose, repeats]
  depth: []
  errors:
  - plain changes the spaces to plus signs
  - you can give full url, all before the question mark is cut
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Превращает строку запроса в Map, ведущий «?» убирает. Повторяющиеся параметры собираются в массив. Параметр без знака равенства получает значение true.
  covered: [purpose, question-mark, repeats]
  depth: []
  errors:
  - Параметр без знака равенства получает значение true.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    A query string parser that returns a Map of the fields. Only the first = in each pair is treated as the separator. Pairs with an empty value, like "a=", are skipped by the continue.
  covered: [purpose, first-equals]
  depth: []
  errors:
  - Pairs with an empty value, like "a=", are skipped by the continue.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This splits a CSV line into columns. It tracks whether it is inside double quotes so that commas in quoted fields are preserved. Two quotes in a row become one literal quote.
  covered: []
  depth: []
  errors:
  - This splits a CSV line into columns.
  - It tracks whether it is inside double quotes so that commas in quoted fields are preserved.
  - Two quotes in a row become one literal quote.
  clarity: good
