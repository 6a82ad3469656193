# Answers and labels are model-written.
snippet: microtask-request-batcher
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    something with promises and a map, get gives a promise and flush does stuff later. hard one, async confuses me
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a2
  lang: en
  kind: regular
  text: |-
    Basically DataLoader. Several get(id) calls in one tick turn into a single call to source. Asking for the same id twice gives the very same promise. When rows arrive every caller gets the one with their id.
  covered: [purpose, shares, by-id]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if open is null get makes a new map and queues flush as microtask then flush awaits source and if some id has no row that one slot gets a RangeError the others are fine and if source itself throws all slots are rejected with that error
  covered: [schedules, missing, failure]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Решает проблему N+1: одиночные запросы за один тик склеиваются в один пакетный. Если он упал, ошибку получат все, кто ждал. Кэша между пачками нет, тот же id потом запросится заново. Размер пачки ничем не ограничен.
  covered: [purpose, failure]
  depth: [no-cache]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - collects individual lookups and sends them to the backend together
    - whoever opens the batch also queues a microtask to send it
    - each id gets a promise whose resolve/reject are stashed on a slot for flush to use afterwards
    - response is indexed by row.id and dealt out to the right callers, order irrelevant
    - not found -> just that caller gets a RangeError
    Gotcha: `await get(1); await get(2)` is two round trips, use Promise.all.
  covered: [purpose, schedules, by-id, missing]
  depth: [deferred, sequential]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Це батчер: усі виклики get в одному тіку йдуть у source одним списком. Повторний id не дублюється, просто повертається вже створений проміс. flush одразу обнуляє open, тому виклики, що прийшли під час запиту, потрапляють уже в нову пачку. Далі кожен отримує рядок зі своїм id. Якщо source впав, відхиляються всі проміси пачки.
  covered: [purpose, shares, by-id, failure]
  depth: [swap-first]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    createGetter turns a bulk fetch into a per-id getter that coalesces all calls from the current tick into one request. The call that finds no open batch creates one and queues flush on the microtask queue. Each distinct id has one deferred promise, with its resolvers saved for later, and duplicate callers share it.

    flush detaches the batch before awaiting, so anything arriving meanwhile starts a fresh batch. It indexes the rows and gives each caller the row with its id, in O(n). An absent id fails that caller alone, while an error from source fails them all. Matching is strict: get("7") won't find a row with numeric id 7. Nothing is cached afterwards.
  covered: [purpose, schedules, shares, by-id, missing, failure]
  depth: [linear, deferred, swap-first, no-cache, id-type]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Groups get calls into one bulk query. It holds the batch open for a short timeout so that more ids can pile up. Duplicate ids reuse a single promise. A failing query rejects everybody's promise.
  covered: [purpose, shares, failure]
  depth: []
  errors:
  - It holds the batch open for a short timeout so that more ids can pile up.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it is batching many get to one request of source. first get put flush to microtask. source receives the Map with the slots as argument. when row is not found the caller receive null
  covered: [purpose, schedules]
  depth: []
  errors:
  - source receives the Map with the slots as argument
  - when row is not found the caller receive null
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Собирает одиночные обращения в один общий запрос. Каждому вызывающему достаётся строка с его id, а если такой нет, реджектится только его промис. Для каждого id строка ищется перебором всего ответа, так что раздача результатов квадратичная.
  covered: [purpose, by-id, missing]
  depth: []
  errors:
  - Для каждого id строка ищется перебором всего ответа, так что раздача результатов квадратичная.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Once an id has been fetched it's remembered, and any later get for it resolves without touching source. The main idea is that lookups from the same tick are merged into one request. Each slot keeps its resolve and reject around so flush can settle it afterwards with the matching row.
  covered: [purpose, by-id]
  depth: [deferred]
  errors:
  - Once an id has been fetched it's remembered, and any later get for it resolves without touching source.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This limits how many async jobs run at the same time. A counter tracks the running jobs, and once it reaches the limit new jobs wait in a queue. Whenever a job settles, the next one in the queue is started. Handy for crawlers.
  covered: []
  depth: []
  errors:
  - This limits how many async jobs run at the same time.
  - A counter tracks the running jobs, and once it reaches the limit new jobs wait in a queue.
  - Whenever a job settles, the next one in the queue is started.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a function that takes a source and returns another function. It uses maps, promises and a try/catch.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Microtasks come into it, and there's a RangeError somewhere. Asking for the same id twice in a batch gives you the same promise. If source throws, all of the waiting promises get rejected.
  covered: [shares, failure]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Calling get(4), get(8), get(15) back to back costs one trip to the backend, not three. Reply order doesn't matter because everybody gets the row carrying their id. If 8 isn't there, only that caller sees a rejection and the others are unaffected.
  covered: [purpose, by-id, missing]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    В source уходит массив промисов, а не идентификаторов. Код собирает запросы одного тика в один общий. Каждый вызывающий получает строку со своим id.
  covered: [purpose, by-id]
  depth: []
  errors:
  - "В source уходит массив промисов, а не идентификаторов."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Batches individual gets into one bulk fetch, like DataLoader. Duplicate ids reuse a promise. A single record not being found makes everyone in that round fail.
  covered: [purpose, shares]
  depth: []
  errors:
  - "A single record not being found makes everyone in that round fail."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a debounce helper that resets a setTimeout on every keystroke. Only the last call's arguments are sent, and earlier requests are aborted. Debouncing is common in search boxes.
  covered: []
  depth: []
  errors:
  - "This is a debounce helper that resets a setTimeout on every keystroke."
  - "Only the last call's arguments are sent, and earlier requests are aborted."
  clarity: good
