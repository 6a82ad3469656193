# Answers and labels are model-written.
snippet: pagination-window
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    its the page numbers thing at the bottom of search results
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Works out which buttons a paginator should have. Page 1 and the final page are there no matter what. Wherever pages are skipped you get one "…" for the whole stretch.
  covered: [purpose, ends, gaps]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    loop n from 1 to count push n if its 1 or count or if its no further than reach from current otherwise something with the dots then return slots
  covered: [ends, neighbours]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Формує список номерів для пагінатора. Показує поточну сторінку та по reach сусідніх з кожного боку. Якщо сторінок нуль, масив буде порожній. Нічого не рендерить, лише повертає дані.
  covered: [purpose, neighbours]
  depth: [no-pages]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Pager links, e.g. 1 … 5 6 7 … 12. It keeps the first page, the last page and a window either side of the current one. Everything else is folded into dots, and the at(-1) check avoids two sets of dots in a row. A bit wasteful, O(count); you could calculate where the window starts and ends and not loop through everything.
  covered: [purpose, ends, neighbours, gaps]
  depth: [linear, direct]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Собирает кнопки для постраничной навигации. Первая и последняя страницы есть всегда, а каждый пропущенный диапазон заменяется одним многоточием. Забавно, что многоточие ставится даже вместо одной-единственной страницы, хотя проще было бы показать её номер. Зато результат короткий, хоть там миллион страниц.
  covered: [purpose, ends, gaps]
  depth: [single-gap, small-output]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    strip produces the entries of a pagination control. It always lists the first and last page, plus every page at most reach away from the current one. Each consecutive block of omitted pages is represented by one ellipsis, even a block of one: strip(4, 10) starts 1, …, 3.

    With count = 0 the result is []. The output never exceeds 2 * reach + 5 entries, yet the loop is O(count). Deriving the window's edges arithmetically would skip the hidden pages altogether.
  covered: [purpose, ends, neighbours, gaps]
  depth: [linear, no-pages, single-gap, small-output, direct]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Generates the page list for a pagination widget, always with the first and last page. reach is how many page buttons there are altogether. Each page that's left out adds its own "…" to the array.
  covered: [purpose, ends]
  depth: []
  errors:
  - reach is how many page buttons there are altogether.
  - Each page that's left out adds its own "…" to the array.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    gives the numbers for a pager and skipped ranges turn into one ellipsis by default you get two pages on each side of the current one
  covered: [purpose, gaps]
  depth: []
  errors:
  - by default you get two pages on each side of the current one
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Список страниц для пагинации: крайние страницы плюс те, что рядом с текущей в пределах reach. Время константное, от общего числа страниц оно не зависит.
  covered: [purpose, neighbours, ends]
  depth: []
  errors:
  - Время константное, от общего числа страниц оно не зависит.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Decides what to display in the page navigation. The current page itself is left out since you're already on it. Runs of far-away pages collapse to a single marker. The page numbers are returned as strings.
  covered: [purpose, gaps]
  depth: []
  errors:
  - The current page itself is left out since you're already on it.
  - The page numbers are returned as strings.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    The code involves pagination, a for loop, an array, ellipsis, first and last, neighbours and linear time.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes three numbers, and the last one has a default. It runs a loop and returns an array.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    reach is used in a condition and dots come into it somewhere. Page 1 and the final page get in no matter what.
  covered: [ends]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Decides what buttons a pager shows. On page 10 of 30 you'd see 1 … 9 10 11 … 30: neither end is ever hidden, nor is anything within reach of you, and a skipped stretch never gets more than one marker.
  covered: [purpose, ends, neighbours, gaps]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Produces the page links for a paginator. By default you get three neighbours on each side of the current page. Each skipped range is replaced with one "…".
  covered: [purpose, gaps]
  depth: []
  errors:
  - "By default you get three neighbours on each side of the current page."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Строит набор номеров для панели пагинации. Первая и последняя страницы видны всегда. Если передать current больше count, он сначала подтягивается к последней странице.
  covered: [purpose, ends]
  depth: []
  errors:
  - "Если передать current больше count, он сначала подтягивается к последней странице."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    The first two and last two pages are always included. It makes the numbers for a page navigation bar, showing the current page and those up to reach away from it.
  covered: [purpose, neighbours]
  depth: []
  errors:
  - "The first two and last two pages are always included."
  clarity: good
