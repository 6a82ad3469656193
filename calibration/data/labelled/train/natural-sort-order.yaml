# Answers and labels are model-written.
snippet: natural-sort-order
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    sorts a list of names using a regex and a custom compare function
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Sorts file names like Finder does, img2 ahead of img12. The trick is that digits are treated as actual numbers when comparing. Upper vs lower case doesn't matter.
  covered: [purpose, numeric, ignores-case]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    pieces cuts the string to text number text number because the regex has a capture group then weigh walks both arrays odd positions go through Number and on the first mismatch it returns -1 or 1 if nothing differs the shorter array goes first
  covered: [chunks, numeric, first-difference]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Природне сортування, щоб «розділ 9» стояв перед «розділ 10». Кожне ім'я розбивається на шматки: окремо текст, окремо цифри. Повертає новий масив, вихідний не чіпає.
  covered: [purpose, chunks]
  depth: [copy]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Natural sort. Names are lowercased for comparing (the output keeps the original spelling) and tokenised into runs of digits and non-digits, with the digit runs compared by value. The map/sort/map is a Schwartzian transform, so the regex runs once per name. In real code I'd just use localeCompare with {numeric: true}.
  covered: [purpose, chunks, numeric, ignores-case]
  depth: [precomputed, collator]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Сортировка «по-человечески»: v2 раньше v10. Строка режется на куски из цифр и всего остального, числовые куски сравниваются по значению. Идём слева направо, и первое же расхождение определяет порядок. Ведущие нули теряются, так что 01 и 1 считаются равными. Сложность обычная для sort, O(n log n).
  covered: [purpose, chunks, numeric, first-difference]
  depth: [comparisons, leading-zeros]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    arrange puts names in natural order, so "track9" precedes "track10". Each name is lowercased, making the order case-insensitive, and split so that text and digit runs alternate. The comparator goes left to right, treats the digit runs as numbers, and stops at the first unequal pair. If one list is a prefix of the other, the shorter wins.

    The keys are prepared once up front instead of inside the comparator, and the sort itself needs O(n log n) comparisons. It works on a mapped copy, so the caller's array isn't touched. "x007" and "x7" compare as equal and keep their input order.
  covered: [purpose, chunks, numeric, first-difference, ignores-case]
  depth: [precomputed, comparisons, leading-zeros, copy]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Orders strings with embedded numbers the way humans expect. It splits each one into word and number parts and compares the number parts numerically. What you get back is the lowercased version of each name.
  covered: [purpose, chunks, numeric]
  depth: []
  errors:
  - What you get back is the lowercased version of each name.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    names are cut in text parts and digit parts, big or small letters is no matter. the even indexes are the numbers and odd ones are text. result goes from biggest to smallest
  covered: [chunks, ignores-case]
  depth: []
  errors:
  - the even indexes are the numbers and odd ones are text
  - result goes from biggest to smallest
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Натуральная сортировка имён файлов, числа внутри имени сравниваются как числа. Сортирует прямо переданный массив, то есть мутирует его. Для двух одинаковых имён компаратор вернёт 0.
  covered: [purpose, numeric]
  depth: []
  errors:
  - Сортирует прямо переданный массив, то есть мутирует его.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    A natural-order sort, O(n log n). weigh first looks at which name has fewer parts, and only compares contents when the counts are equal. When comparing contents, the earliest part that's different settles it.
  covered: [purpose, first-difference]
  depth: [comparisons]
  errors:
  - weigh first looks at which name has fewer parts, and only compares contents when the counts are equal.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    It uses sorting, a regex, chunks, numbers, lower case, a comparator, complexity and edge cases.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    There are three functions, and one of them uses a regular expression. The last one takes an array of strings and returns an array.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Digits matter somehow and there's a loop over parts. Upper or lower case makes no difference when two names are compared.
  covered: [ignores-case]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: ru
  kind: good
  text: |-
    Сортирует имена по-человечески: img9 окажется раньше img11, потому что цифры сравниваются не посимвольно, а по значению. Регистр на порядок не влияет, но в результате он не теряется. Исходный массив остаётся как был.
  covered: [purpose, numeric, ignores-case]
  depth: [copy]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Natural sort, so page3 lands before page20. Names are cut into text and number pieces. The name with fewer pieces always goes first, whatever the pieces contain.
  covered: [purpose, chunks]
  depth: []
  errors:
  - "The name with fewer pieces always goes first, whatever the pieces contain."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    What you get back has all its capitals turned into small letters. It orders file names the human way, comparing the number parts by value.
  covered: [purpose, numeric]
  depth: []
  errors:
  - "What you get back has all its capitals turned into small letters."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Sorts names in natural order by breaking them into runs of digits and non-digits. The first pair of chunks that matches decides the order.
  covered: [purpose, chunks]
  depth: []
  errors:
  - "The first pair of chunks that matches decides the order."
  clarity: good
