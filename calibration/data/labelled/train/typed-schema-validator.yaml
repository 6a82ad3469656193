# Answers and labels are model-written.
snippet: typed-schema-validator
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Checks unknown input against a schema at runtime. It throws at the first mismatch it finds.
  covered: [purpose]
  depth: []
  errors:
  - |-
    It throws at the first mismatch it finds.
- id: a2
  lang: en
  kind: wrong
  text: |-
    It recurses through arrays and object fields. Extra fields that the schema doesn't mention are kept in the output.
  covered: [descends]
  depth: []
  errors:
  - |-
    Extra fields that the schema doesn't mention are kept in the output.
- id: a3
  lang: en
  kind: wrong
  text: |-
    All problems are gathered and thrown as one error. A missing field is treated as optional. NaN is rejected as a number.
  covered: [collects]
  depth: []
  errors:
  - |-
    A missing field is treated as optional.
  - |-
    NaN is rejected as a number.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Тип результата выводится из схемы. Возвращается тот же самый объект, что пришёл на вход.
  covered: [infers]
  depth: []
  errors:
  - |-
    Возвращается тот же самый объект, что пришёл на вход.
- id: a5
  lang: en
  kind: wrong
  text: |-
    each message has the path to the bad value. on failure admit returns the list of errors
  covered: [paths]
  depth: []
  errors:
  - |-
    on failure admit returns the list of errors
- id: a6
  lang: en
  kind: wrong
  text: |-
    Runtime validation of data against a spec. If a number is wanted and it gets "5", it turns it into 5.
  covered: [purpose]
  depth: []
  errors:
  - |-
    If a number is wanted and it gets "5", it turns it into 5.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Поля, яких немає в схемі, до результату не потрапляють. Схема ["string"] вимагає масив рівно з одного елемента.
  covered: [strips]
  depth: []
  errors:
  - |-
    Схема ["string"] вимагає масив рівно з одного елемента.
- id: a8
  lang: en
  kind: wrong
  text: |-
    The return type is computed from the schema. Strings are trimmed before they go into the result.
  covered: [infers]
  depth: []
  errors:
  - |-
    Strings are trimmed before they go into the result.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Элементы массивов и поля объектов проверяются рекурсивно. Вместо отсутствующих полей подставляются значения по умолчанию.
  covered: [descends]
  depth: []
  errors:
  - |-
    Вместо отсутствующих полей подставляются значения по умолчанию.
- id: a10
  lang: en
  kind: weak
  text: |-
    Unknown fields don't cause an error, they are just dropped from the result. Nothing is coerced, so "5" is not a number.
  covered: [strips]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Validates input against a schema at run time, collecting every mismatch with its path into one TypeError. The messages are joined by semicolons.
  covered: [purpose, collects, paths]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    A one-element array in the schema allows any number of items, even none. null is not accepted as an object.
  covered: []
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    NaN не отклоняется, он проходит как число. Булевых значений в схеме нет вообще.
  covered: []
  depth: [nan]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    the input isnt mutated, you get fresh arrays and objects back. an array where an object is wanted is an error
  covered: []
  depth: [copy]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    There are two type aliases and two functions. The second function takes a spec and a value of unknown type.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It builds strings with at and has a notes array. visit calls itself on each array element and each field in the spec.
  covered: [descends]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Checks at runtime that a value fits a schema. It doesn't bail on the first problem, four bad values give one TypeError listing all four, with locations like $.tags[2]. Extra keys aren't errors but don't survive into the output. "12" is never turned into 12.
  covered: [purpose, collects, paths, strips]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Validates input against a spec, and the return type is computed from that spec. Array items of the wrong type are quietly filtered out without any error.
  covered: [purpose, infers]
  depth: []
  errors:
  - "Array items of the wrong type are quietly filtered out without any error."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Перевіряє невідомі дані за схемою. Якщо чекали число, а прийшов рядок із цифрами, він сам перетвориться на число. Усі невідповідності збираються в одну помилку.
  covered: [purpose, collects]
  depth: []
  errors:
  - "Якщо чекали число, а прийшов рядок із цифрами, він сам перетвориться на число."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Fields that are in the schema are left out of the result. It's a runtime check of data against a schema. Nested arrays and objects are handled recursively.
  covered: [purpose, descends]
  depth: []
  errors:
  - "Fields that are in the schema are left out of the result."
  clarity: good
