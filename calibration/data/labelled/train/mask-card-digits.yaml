# Answers and labels are model-written.
snippet: mask-card-digits
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Hides a card number by putting stars over digits. The last three digits are left readable.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The last three digits are left readable.
- id: a2
  lang: en
  kind: wrong
  text: |-
    The final four digits stay visible. The loop goes from the first character to the last.
  covered: [last-four]
  depth: []
  errors:
  - |-
    The loop goes from the first character to the last.
- id: a3
  lang: en
  kind: wrong
  text: |-
    It walks the string from the end. Spaces and dashes get starred out as well.
  covered: [backwards]
  depth: []
  errors:
  - |-
    Spaces and dashes get starred out as well.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Всё, что не цифра, остаётся как было. Звёздочками закрываются последние четыре цифры.
  covered: [separators]
  depth: []
  errors:
  - |-
    Звёздочками закрываются последние четыре цифры.
- id: a5
  lang: en
  kind: wrong
  text: |-
    one pass so O(n). it changes the string you passed in. something like 123 comes back all stars
  covered: []
  depth: [linear]
  errors:
  - |-
    it changes the string you passed in.
  - |-
    something like 123 comes back all stars
- id: a6
  lang: en
  kind: wrong
  text: |-
    Masks digits with asterisks for a receipt. A hyphen near the end uses up one of the four visible places.
  covered: [purpose]
  depth: []
  errors:
  - |-
    A hyphen near the end uses up one of the four visible places.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Рядок проходиться справа наліво. На виході він коротший, бо приховані цифри стискаються в одну зірочку.
  covered: [backwards]
  depth: []
  errors:
  - |-
    На виході він коротший, бо приховані цифри стискаються в одну зірочку.
- id: a8
  lang: en
  kind: wrong
  text: |-
    It first validates the number with a Luhn check. Only the last four digits remain readable.
  covered: [last-four]
  depth: []
  errors:
  - |-
    It first validates the number with a Luhn check.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Возвращается новая строка, исходная не меняется. Цифры в ней разбиваются пробелами на группы по четыре.
  covered: [new-string]
  depth: []
  errors:
  - |-
    Цифры в ней разбиваются пробелами на группы по четыре.
- id: a10
  lang: en
  kind: weak
  text: |-
    It is not the first four digits that stay visible but the last four. Dashes don't count towards those four.
  covered: [last-four]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Going right to left it replaces digits with * and leaves any non-digit alone. The output is exactly as long as the input.
  covered: [purpose, backwards, separators]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    With four digits or fewer nothing is masked and there's no index error. It never checks that the card number is valid.
  covered: []
  depth: [short]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Исходная строка на месте не меняется, возвращается новая. На пустой строке получим пустую.
  covered: [new-string]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    spaces and dashes arent removed or masked, they just stay. the loop doesnt break early after the fourth digit
  covered: [separators]
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The method takes a string and turns it into a character array. It has a loop with a counter and two conditions.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It checks isDigit and compares something with 4. The loop begins at the last character and moves towards the first.
  covered: [backwards]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Hides a card number, so 98-7654-32 turns into **-**54-32. Dashes aren't touched and don't use up any of the four trailing digits left readable. The string you passed is left as it was, you get another of the same length.
  covered: [purpose, last-four, separators, new-string]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Закрывает цифры номера звёздочками. Видимыми остаются первые шесть цифр и последние две. Пробелы и дефисы остаются как были.
  covered: [purpose, separators]
  depth: []
  errors:
  - "Видимыми остаются первые шесть цифр и последние две."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Any spaces or hyphens get stripped out, so the output is one solid block. It stars out digits of a card number, walking from the end.
  covered: [purpose, backwards]
  depth: []
  errors:
  - "Any spaces or hyphens get stripped out, so the output is one solid block."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Hides a number's digits behind stars and gives back a new string. The last three digits stay visible, and all the others are masked.
  covered: [purpose, new-string]
  depth: []
  errors:
  - "The last three digits stay visible, and all the others are masked."
  clarity: good
