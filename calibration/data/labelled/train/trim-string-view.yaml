# Answers and labels are model-written.
snippet: trim-string-view
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    It's trim(), gets rid of the blanks on either side of the text.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    cuts spaces tabs cr and lf off the start and the end but the ones between words stay where they are
  covered: [purpose, which-characters, inner]
  depth: []
  errors: []
  clarity: average
- id: a3
  lang: en
  kind: regular
  text: |-
    first is the index of the earliest non-blank character and last is the index of the final one. If first is npos the text was only blanks, and you get an empty view. Then there's a substr with a +1.
  covered: [bounds]
  depth: [all-blank]
  errors: []
  clarity: good
- id: a4
  lang: uk
  kind: regular
  text: |-
    Обрізає пробільні символи з обох боків. Нічого не копіює, повертає view на той самий буфер, тому вихідний рядок має жити довше за результат.
  covered: [purpose]
  depth: [view, lifetime]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Like Python's strip. Scans from the left for the first real character, and from the right for the last. You get that whole span, so "  a b " becomes "a b" with the middle space intact. No allocation since it's just a narrower window on the same memory. Linear at worst.
  covered: [purpose, bounds, inner]
  depth: [view, time]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Убирает с краёв строки пробелы, табы, \r и \n. Из одних пробелов получится пустая строка. Если передать временный std::string и сохранить результат, он повиснет. Безопаснее было бы возвращать std::string, но это лишнее копирование.
  covered: [purpose, which-characters]
  depth: [all-blank, lifetime, owning]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    core removes leading and trailing whitespace, meaning space, tab, carriage return and line feed. It finds the outermost characters on each side that are not in that set and returns everything from one to the other, so interior whitespace is preserved. Empty or entirely blank input gives an empty result. The worst case is linear.
    The return value is a view into the caller's data, not a copy, and it dangles if that data is destroyed first. Returning std::string would remove this risk in exchange for copying.
  covered: [purpose, which-characters, bounds, inner]
  depth: [time, all-blank, view, lifetime, owning]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Trims both ends of the text. Runs of several spaces in the middle are squeezed down to one. For input that's nothing but whitespace the result is empty.
  covered: [purpose]
  depth: [all-blank]
  errors:
  - Runs of several spaces in the middle are squeezed down to one.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    remove space, tab, CR, newline from begin and end. the original string become shorter after call. it also remove the quotes around text
  covered: [purpose, which-characters]
  depth: []
  errors:
  - the original string become shorter after call
  - it also remove the quotes around text
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Looks up the first and last non-whitespace positions and returns a non-copying view. If the text has no whitespace in it at all, the npos check fires and you get an empty view.
  covered: [bounds]
  depth: [view]
  errors:
  - If the text has no whitespace in it at all, the npos check fires and you get an empty view.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Срезает пробелы по краям, внутренние не трогает. Результат копируется в новую строку, так что исходную можно сразу удалять.
  covered: [purpose, inner]
  depth: []
  errors:
  - Результат копируется в новую строку, так что исходную можно сразу удалять.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    const auto first = text.find_first_not_of(set); const auto last = text.find_last_not_of(set); return text.substr(first, last - first + 1);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a string_view and returns a string_view. It calls a couple of find methods.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It works with first and last and then calls substr. The blanks it cares about are space, tab, CR and newline.
  covered: [which-characters]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Trims both sides, so " to  be " comes out as "to  be" and the double gap in the middle isn't squeezed. Your string is never altered and nothing is allocated, you just get a narrower window on it.
  covered: [purpose, inner]
  depth: [view]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Вместе с пробелами по краям убираются точки и запятые. Это trim: срезает пробельные символы с обеих сторон. Возвращает view на исходную строку, без копирования.
  covered: [purpose]
  depth: [view]
  errors:
  - Вместе с пробелами по краям убираются точки и запятые.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Removes leading and trailing whitespace. It finds the first and last non-blank positions. Several blanks in a row between words get squashed down to a single one.
  covered: [purpose, bounds]
  depth: []
  errors:
  - Several blanks in a row between words get squashed down to a single one.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A trim for both ends of the text. Spaces, tabs, underscores and digits count as whitespace. Gaps in the middle stay as they are.
  covered: [purpose, inner]
  depth: []
  errors:
  - Spaces, tabs, underscores and digits count as whitespace.
  clarity: good
