# Answers and labels are model-written.
snippet: route-pattern-matcher
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    url router like in express, finds which route you hit
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Given some route templates and a path, it tells you which template applies. Bits like :id are variables, and their values come back in params. You get null if none of them fit.
  covered: [purpose, captures, no-match]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    fit compares piece by piece if its * everything thats left goes into rest if it starts with : we save the part under that name and otherwise the two strings have to be equal or its null
  covered: [literal, wildcard, captures]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Сопоставляет путь со списком маршрутов. Шаблоны перебираются по порядку, берётся первый подошедший. Лишние слэши, в том числе в конце, роли не играют. HTTP-метод никак не учитывается.
  covered: [purpose, first-wins]
  depth: [slashes]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Route matching without regexes.
    - :name grabs one segment, url-decoded
    - * takes the entire remainder
    - earliest route that fits is used, so put /users/new above /users/:id
    - /a/b/c won't match /a/:x since the lengths have to agree when there's no star
    With thousands of routes a radix tree would beat trying each one.
  covered: [purpose, captures, wildcard, first-wins]
  depth: [too-long, trie]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Шукає, який шаблон маршруту відповідає URL. Звичайні сегменти мають збігатися точно, а сегменти з двокрапкою стають іменованими параметрами. Якщо нічого не підійшло, буде null. Складність — кількість маршрутів помножити на кількість сегментів. Обережно: на параметрі на кшталт «%zz» decodeURIComponent кине URIError.
  covered: [purpose, literal, captures, no-match]
  depth: [valid-escapes, scan]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    locate resolves a URL path to one of a list of route patterns. Both are split into segments with the empty ones removed, so "/a//b/" is the same as "/a/b". A literal segment must be identical, a ":name" segment binds the decoded text to that name, and "*" accepts everything that remains as rest. Without a star, extra path segments mean no match.

    Patterns are tried in list order and the first success is returned, or null if there is none. That is O(routes × segments). A malformed escape such as "%" in a parameter isn't handled and throws a URIError.
  covered: [purpose, captures, literal, wildcard, first-wins, no-match]
  depth: [scan, slashes, too-long, valid-escapes]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Finds the route for a path and pulls out the :params by name. If several routes fit, it prefers the one with the most fixed segments. No route means null.
  covered: [purpose, captures, no-match]
  depth: []
  errors:
  - If several routes fit, it prefers the one with the most fixed segments.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it search matching route for url. normal parts must be same exactly. star means any one segment, only one. the keys in params are saved together with colon, like ":id"
  covered: [purpose, literal]
  depth: []
  errors:
  - star means any one segment, only one
  - the keys in params are saved together with colon, like ":id"
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Простой роутер, возвращает первый шаблон, под который подходит путь. Звёздочка забирает весь оставшийся хвост. Если у маршрута нет параметров, params пустой, и locate из-за этого его пропускает.
  covered: [purpose, wildcard, first-wins]
  depth: []
  errors:
  - Если у маршрута нет параметров, params пустой, и locate из-за этого его пропускает.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Matches a request path against route definitions. cut gets rid of the ?query part before anything is compared. A slash on the end makes no difference. Colon segments become named params.
  covered: [purpose, captures]
  depth: [slashes]
  errors:
  - cut gets rid of the ?query part before anything is compared.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This normalises a file path. It pushes each segment on a stack and pops one whenever it sees "..". Single dots are ignored, and the result is an absolute path string.
  covered: []
  depth: []
  errors:
  - This normalises a file path.
  - It pushes each segment on a stack and pops one whenever it sees "..".
  - Single dots are ignored, and the result is an absolute path string.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    There are three functions that work with strings and arrays of strings. Two of them contain a for loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Colons and stars have their own branches. The shapes are tried in order and the earliest that fits is taken; if none does you get null.
  covered: [first-wins, no-match]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Picks the route for a URL, no regexes involved. With /books/:isbn listed before /books/top, the path /books/top never reaches the second one, and isbn simply becomes "top". Digits stay strings, and a ?x=1 isn't stripped.
  covered: [purpose, captures, first-wins]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    A router's path matcher. The asterisk takes everything that's left of the path. If nothing fits, it falls back to the first route in the list.
  covered: [purpose, wildcard]
  depth: []
  errors:
  - "If nothing fits, it falls back to the first route in the list."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Подбирает шаблон маршрута под путь. Если подходят несколько, побеждает самый точный, где бы он ни стоял в списке. Сегмент с двоеточием сохраняется как именованный параметр.
  covered: [purpose, captures]
  depth: []
  errors:
  - "Если подходят несколько, побеждает самый точный, где бы он ни стоял в списке."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This parses a query string by splitting it on ampersands and equals signs. Keys that repeat are gathered into arrays.
  covered: []
  depth: []
  errors:
  - "This parses a query string by splitting it on ampersands and equals signs."
  - "Keys that repeat are gathered into arrays."
  clarity: good
