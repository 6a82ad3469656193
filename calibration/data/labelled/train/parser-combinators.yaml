# Answers and labels are model-written.
snippet: parser-combinators
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Parses a string into nested arrays of integers. fork tries the second parser only if the first one succeeded.
  covered: [purpose]
  depth: []
  errors:
  - |-
    fork tries the second parser only if the first one succeeded.
- id: a2
  lang: en
  kind: wrong
  text: |-
    A parser is a function giving a value and the next position, or null. link runs both parsers from the same position.
  covered: [shape]
  depth: []
  errors:
  - |-
    link runs both parsers from the same position.
- id: a3
  lang: en
  kind: wrong
  text: |-
    fork falls back to b at the same spot when a fails. series matches zero or more comma separated items.
  covered: [choice]
  depth: []
  errors:
  - |-
    series matches zero or more comma separated items.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    link запускает один парсер, а затем второй с места, где остановился первый. Если в конце остался лишний текст, decode вернёт то, что успел разобрать.
  covered: [sequence]
  depth: []
  errors:
  - |-
    Если в конце остался лишний текст, decode вернёт то, что успел разобрать.
- id: a5
  lang: en
  kind: wrong
  text: |-
    series reads one or more things with commas between. [] gives null. bad input throws a SyntaxError
  covered: [separated]
  depth: []
  errors:
  - |-
    [] gives null.
  - |-
    bad input throws a SyntaxError
- id: a6
  lang: en
  kind: wrong
  text: |-
    You get null unless all the text is used up. Something like [1,[2,3]] comes back as the flat list 1, 2, 3.
  covered: [whole-input]
  depth: []
  errors:
  - |-
    Something like [1,[2,3]] comes back as the flat list 1, 2, 3.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Розбирає текст у вкладені списки цілих чисел. Кома після останнього елемента теж дозволена.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Кома після останнього елемента теж дозволена.
- id: a8
  lang: en
  kind: wrong
  text: |-
    The text is first split into tokens with whitespace dropped. series then reads at least one item, separated by commas.
  covered: [separated]
  depth: []
  errors:
  - |-
    The text is first split into tokens with whitespace dropped.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Каждый парсер это функция, возвращающая значение и новую позицию либо null. Результаты кэшируются по позиции, чтобы не разбирать дважды.
  covered: [shape]
  depth: []
  errors:
  - |-
    Результаты кэшируются по позиции, чтобы не разбирать дважды.
- id: a10
  lang: en
  kind: weak
  text: |-
    The text doesn't have to start with a bracket, a bare 42 parses. Negative numbers and trailing commas are not accepted.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    link chains two parsers with the second starting where the first ended, and fork retries from the same position with its alternative on failure. just consumes nothing.
  covered: [sequence, choice]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Whitespace is not skipped, so "[1, 2]" fails. That gives null rather than an exception.
  covered: []
  depth: [spaces]
  errors: []
- id: a13
  lang: ru
  kind: regular
  text: |-
    Разбирает вложенные списки целых чисел и возвращает null, если текст съеден не весь. Вложенность сохраняется, а 007 превращается в 7.
  covered: [purpose, whole-input]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    series needs an item but [] still parses to an empty array. an empty string gives null
  covered: []
  depth: [empty-list]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It declares two types and several small arrow functions, most of them generic. The last function takes a string.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There are helpers called link and fork, and commas come into it. decode gives null if any characters are left over at the end.
  covered: [whole-input]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Reads strings like [4,[5,6]] into nested integer arrays, and a bare 42 works too. When fork's first option fails no input is lost, the second starts at the same spot. [4]x doesn't throw, you get null because the x was never consumed.
  covered: [purpose, choice, whole-input]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Parser combinators for nested lists of integers. fork succeeds only if both of its parsers match. link runs one parser and continues with the next where that one ended.
  covered: [purpose, sequence]
  depth: []
  errors:
  - "fork succeeds only if both of its parsers match."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Разбирает строку во вложенные списки целых чисел. series читает один или несколько элементов через запятую. Если после закрывающей скобки идёт мусор, он просто отбрасывается, и список всё равно возвращается.
  covered: [purpose, separated]
  depth: []
  errors:
  - "Если после закрывающей скобки идёт мусор, он просто отбрасывается, и список всё равно возвращается."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Each parser is a function that returns a value and the previous position, or throws. Together they parse text into nested arrays of integers, with fork falling back to its second option at the same offset.
  covered: [purpose, choice]
  depth: []
  errors:
  - "Each parser is a function that returns a value and the previous position, or throws."
  clarity: good
