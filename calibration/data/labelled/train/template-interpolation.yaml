# Answers and labels are model-written.
snippet: template-interpolation
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Fills {{name}} placeholders from a data object. Ones with no value are replaced by an empty string.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Ones with no value are replaced by an empty string.
- id: a2
  lang: en
  kind: wrong
  text: |-
    user.name is followed down through nested objects. The template text is HTML-escaped while the values go in raw.
  covered: [dotted]
  depth: []
  errors:
  - |-
    The template text is HTML-escaped while the values go in raw.
- id: a3
  lang: en
  kind: wrong
  text: |-
    Any falsy value like 0 leaves the placeholder as it was. Values are escaped for HTML on the way in.
  covered: [escapes]
  depth: []
  errors:
  - |-
    Any falsy value like 0 leaves the placeholder as it was.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Если значения нет, плейсхолдер остаётся как был. Имя с точкой ищется целиком как один ключ.
  covered: [missing]
  depth: []
  errors:
  - |-
    Имя с точкой ищется целиком как один ключ.
- id: a5
  lang: en
  kind: wrong
  text: |-
    substitutes values from data into the double curly tags. a missing parent object throws a TypeError. null is printed as the word null
  covered: [purpose]
  depth: []
  errors:
  - |-
    a missing parent object throws a TypeError.
  - |-
    null is printed as the word null
- id: a6
  lang: en
  kind: wrong
  text: |-
    Inserted values get HTML escaping. You can write any JS in the braces, like a + b, and it is computed.
  covered: [escapes]
  depth: []
  errors:
  - |-
    You can write any JS in the braces, like a + b, and it is computed.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Шлях із крапками проходить по вкладених властивостях. Підставляється лише перший плейсхолдер у тексті.
  covered: [dotted]
  depth: []
  errors:
  - |-
    Підставляється лише перший плейсхолдер у тексті.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Unknown placeholders are left untouched. A warning is logged for each of them.
  covered: [missing]
  depth: []
  errors:
  - |-
    A warning is logged for each of them.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Подставляет значения из объекта в двойные фигурные скобки. Шаблон один раз компилируется в функцию и кэшируется.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Шаблон один раз компилируется в функцию и кэшируется.
- id: a10
  lang: en
  kind: regular
  text: |-
    A missing value isn't blanked out, the placeholder simply stays. 0 and false do not count as missing and are inserted.
  covered: [missing]
  depth: [zero]
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Replaces each {{path}} with the value from data, following dots into nested objects and HTML-escaping the result. Spaces around the name are allowed.
  covered: [purpose, dotted, escapes]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    If a value itself contains {{x}} it is not expanded a second time. Nothing gets evaluated as JavaScript.
  covered: []
  depth: [single-pass]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Имя с дефисом под регулярку не подходит. Объект data не изменяется, а к элементу массива можно обратиться как items.0.
  covered: []
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    the templates own html isnt escaped so you have to trust it. an empty string value does get inserted
  covered: []
  depth: [trusted-template]
  errors: []
- id: b1
  lang: uk
  kind: weak
  text: |-
    Функція приймає рядок та об'єкт. Усередині є два регулярні вирази й кілька стрілкових функцій.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It has something to do with dots and there's a null check. Characters like < and & in the inserted values are turned into HTML entities.
  covered: [escapes]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Fills {{ }} slots from an object, so {{order.total}} reaches inside order for total. A slot it can't resolve isn't blanked, it stays as typed, though 0 does get printed. Data can't smuggle in tags because <b> arrives as &lt;b&gt;.
  covered: [purpose, dotted, missing, escapes]
  depth: [zero]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Small template engine that swaps {{name}} for values from data. The values are URL-encoded, so a space becomes %20. Unknown placeholders stay as they are.
  covered: [purpose, missing]
  depth: []
  errors:
  - "The values are URL-encoded, so a space becomes %20."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Renders a mustache-like template from an object and HTML-escapes what it inserts. You can put any code between the braces, like {{a + b}}, and it gets computed.
  covered: [purpose, escapes]
  depth: []
  errors:
  - "You can put any code between the braces, like {{a + b}}, and it gets computed."
  clarity: good
- id: b6
  lang: ru
  kind: offtopic
  text: |-
    Это конвертер Markdown в HTML. Звёздочки он заменяет тегами strong, а строки с решёткой превращает в заголовки. Регулярки вообще трудно читать.
  covered: []
  depth: []
  errors:
  - "Это конвертер Markdown в HTML."
  - "Звёздочки он заменяет тегами strong, а строки с решёткой превращает в заголовки."
  clarity: good
