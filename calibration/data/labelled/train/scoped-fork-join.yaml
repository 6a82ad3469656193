# Answers and labels are model-written.
snippet: scoped-fork-join
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    A parallel map-reduce over a slice. Both halves get a new thread while the current one just waits.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Both halves get a new thread while the current one just waits.
- id: a2
  lang: en
  kind: wrong
  text: |-
    It splits the slice in two and recurses on each part. Results are combined in whichever order they finish.
  covered: [halves]
  depth: []
  errors:
  - |-
    Results are combined in whichever order they finish.
- id: a3
  lang: en
  kind: wrong
  text: |-
    One half goes to a spawned thread and this thread does the other. It goes sequential only when levels is 0 and fewer than two items are left at the same time.
  covered: [one-spawn]
  depth: []
  errors:
  - |-
    It goes sequential only when levels is 0 and fewer than two items are left at the same time.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Когда levels дошёл до нуля или элементов меньше двух, считает последовательно. На пустом срезе паникует.
  covered: [base]
  depth: []
  errors:
  - |-
    На пустом срезе паникует.
- id: a5
  lang: en
  kind: wrong
  text: |-
    front and back results are combined left to right. if a worker panics you get None. each half is cloned for its thread
  covered: [ordered]
  depth: []
  errors:
  - |-
    if a worker panics you get None.
  - |-
    each half is cloned for its thread
- id: a6
  lang: en
  kind: wrong
  text: |-
    Maps every item and folds the results in parallel. Passing levels = 4 means four threads are used.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Passing levels = 4 means four threads are used.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Зріз ділиться навпіл, і кожна половина обробляється рекурсивно. Потоки беруться з готового пулу.
  covered: [halves]
  depth: []
  errors:
  - |-
    Потоки беруться з готового пулу.
- id: a8
  lang: en
  kind: wrong
  text: |-
    An empty slice gives None. Partial results are written to an accumulator guarded by a mutex.
  covered: []
  depth: [empty]
  errors:
  - |-
    Partial results are written to an accumulator guarded by a mutex.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Параллельно применяет f ко всем элементам и сворачивает в одно значение. Перед делением функция узнаёт число ядер.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Перед делением функция узнаёт число ядер.
- id: a10
  lang: en
  kind: weak
  text: |-
    levels is not the number of threads, it's the recursion depth. There is no pool and the call blocks until everything is done.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    It halves the slice recursively, runs the front on a new thread and the back on this one, and combines them in the original order. With an odd length the back half is bigger.
  covered: [halves, one-spawn, ordered]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    g doesn't have to be commutative. It does need to be associative to match a plain fold.
  covered: []
  depth: [associative]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Паника в потоке не превращается в None, а пробрасывается вызывающему. Для одного элемента g вообще не вызывается.
  covered: []
  depth: [panic]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    no Arc and no copying because scoped threads can just borrow the slice. the items are never mutated
  covered: []
  depth: [scoped]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes a slice, an integer and two closures. It has several trait bounds and returns an Option.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    levels gets checked at the top and there's something about panics. It cuts the slice in the middle and calls itself on both parts.
  covered: [halves]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Parallel map-reduce where the caller doesn't sit idle, it takes the back half while a fresh thread takes the front. Even if the back finishes first, it's still g's second argument. levels=3 isn't three threads, it's up to eight. No items, and you get None.
  covered: [purpose, one-spawn, ordered]
  depth: [empty]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Once levels hits zero it gives up and returns None for that part. The function maps the items and reduces them to one value across threads. It halves the slice recursively.
  covered: [purpose, halves]
  depth: []
  errors:
  - "Once levels hits zero it gives up and returns None for that part."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Параллельно применяет f к элементам и сворачивает всё через g. Срез рекурсивно делится пополам. Чья половина посчиталась раньше, та и идёт в g первым аргументом.
  covered: [purpose, halves]
  depth: []
  errors:
  - "Чья половина посчиталась раньше, та и идёт в g первым аргументом."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a job queue where workers pull closures from a channel. Dropping the queue sends each worker a shutdown message. Concurrency is hard to get right.
  covered: []
  depth: []
  errors:
  - "This is a job queue where workers pull closures from a channel."
  - "Dropping the queue sends each worker a shutdown message."
  clarity: good
