# Answers and labels are model-written.
snippet: state-function-lexer
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    A lexer that cuts a template into text pieces and placeholder names. Spaces inside the braces are kept in the name.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Spaces inside the braces are kept in the name.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Each state is a function returning the next one. The loop keeps going until a state returns outer.
  covered: [states]
  depth: []
  errors:
  - |-
    The loop keeps going until a state returns outer.
- id: a3
  lang: en
  kind: wrong
  text: |-
    Whatever comes before {{ becomes a text piece. If a tag is never closed you get an error along with the pieces collected so far.
  covered: [literal]
  depth: []
  errors:
  - |-
    If a tag is never closed you get an error along with the pieces collected so far.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Содержимое скобок обрезается от пробелов и становится токеном name. outer и inner вызывают друг друга напрямую, поэтому стек растёт с каждым тегом.
  covered: [name]
  depth: []
  errors:
  - |-
    outer и inner вызывают друг друга напрямую, поэтому стек растёт с каждым тегом.
- id: a5
  lang: en
  kind: wrong
  text: |-
    scan finishes when a step gives back nil. an empty tag is just skipped. two tags in a row get an empty text piece between them
  covered: [stop]
  depth: []
  errors:
  - |-
    an empty tag is just skipped.
  - |-
    two tags in a row get an empty text piece between them
- id: a6
  lang: en
  kind: wrong
  text: |-
    Tokenises a template into literals and tags. You can put one tag inside another and the braces get matched up properly.
  covered: [purpose]
  depth: []
  errors:
  - |-
    You can put one tag inside another and the braces get matched up properly.
- id: a7
  lang: ru
  kind: wrong
  text: |-
    Незакрытый или пустой тег даёт ошибку без токенов. Лишние }} в обычном тексте тоже считаются ошибкой.
  covered: [bad-tag]
  depth: []
  errors:
  - |-
    Лишние }} в обычном тексте тоже считаются ошибкой.
- id: a8
  lang: en
  kind: wrong
  text: |-
    It runs in time linear in the source. Each name is looked up in a map and replaced with its value.
  covered: []
  depth: [linear]
  errors:
  - |-
    Each name is looked up in a map and replaced with its value.
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Кожен стан це функція, що повертає наступний стан. Курсор рахує рядки, щоб указати номер рядка в помилці.
  covered: [states]
  depth: []
  errors:
  - |-
    Курсор рахує рядки, щоб указати номер рядка в помилці.
- id: a10
  lang: en
  kind: weak
  text: |-
    It doesn't fill in any placeholders. It only splits the template into text and name tokens.
  covered: [purpose]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: weak
  text: |-
    A stray }} outside a tag is ordinary text, and so is a single {. Empty source gives no pieces and no error.
  covered: []
  depth: []
  errors: []
- id: a12
  lang: en
  kind: regular
  text: |-
    The states never call each other, they return the next state function to a loop that ends on nil, so the stack stays flat. It always starts in outer.
  covered: [states, stop]
  depth: [trampoline]
  errors: []
- id: a13
  lang: ru
  kind: regular
  text: |-
    Текст до {{ идёт в токен text, содержимое скобок без крайних пробелов в name, а пустой или незакрытый тег даёт ошибку и nil вместо токенов. Экранирования скобок нет.
  covered: [literal, name, bad-tag]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    the tokens arent copies, they point into the source string. a name can have spaces in the middle
  covered: []
  depth: [views]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The code declares two structs and a function type. The exported function takes a string and returns a slice and an error.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Тут вызывается TrimSpace и где-то создаётся ошибка. Цикл в Scan крутится, пока очередной шаг не вернёт nil.
  covered: [stop]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Breaks a template into pieces without substituting anything: "Dear {{ who }}" gives the text "Dear " and the name "who", minus its spaces. A lone }} isn't a problem. Forget to close a tag, or leave it blank, and you get only an error, not even the earlier pieces.
  covered: [purpose, literal, name, bad-tag]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Tokenises a template into text and placeholders. Whatever is inside the braces gets lowercased before it is stored. Each state function returns the one to run next.
  covered: [purpose, states]
  depth: []
  errors:
  - "Whatever is inside the braces gets lowercased before it is stored."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    You can put one tag inside another and it matches up the braces properly. This splits a template into plain text and tag names. It finishes when a step gives back nil.
  covered: [purpose, stop]
  depth: []
  errors:
  - "You can put one tag inside another and it matches up the braces properly."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A lexer producing text and name tokens from a template. Tag contents are trimmed and saved as names. An unclosed or empty placeholder returns no error and no tokens.
  covered: [purpose, name]
  depth: []
  errors:
  - "An unclosed or empty placeholder returns no error and no tokens."
  clarity: good
