# Answers and labels are model-written.
snippet: asyncio-worker-sweep
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    runs fn over the items concurently with asyncio, and there is some try except thing for when stuff goes wrong
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Basically Promise.all with a throttle. Every item goes through the coroutine fn, but never more than width of them are in flight. What you get back is a list where position i belongs to item i. No threads are involved.
  covered: [purpose, bounded, ordered]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: wrong
  text: |-
    Runs fn on all items in parallel using a pool of `width` tasks. Whatever finishes first lands first in the returned list. If any call throws, the remaining tasks get cancelled.
  covered: [purpose, bounded, cancels]
  depth: []
  errors:
  - Whatever finishes first lands first in the returned list.
  clarity: good
- id: a4
  lang: ru
  kind: regular
  text: |-
    Асинхронно прогоняет все элементы через fn, сразу по несколько штук. Стоит одному вызову упасть, остальных воркеров отменяем, а само исключение летит наверх. Ретраев тут нет.
  covered: [purpose, cancels, reraise]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - concurrent map, fn is awaited for each element
    - spawns width copies of drain(), so thats the max parallelism
    - trick: enumerate is created once, outside, and all the copies pull from it, so each element is taken by exactly one of them
    - on exception: cancel() everything, then gather again so they have actually stopped before we leave, then rethrow
    - there's no timeout, a stuck fn hangs the lot
  covered: [purpose, bounded, shared-feed, cancels, reraise]
  depth: [waits-for-cleanup]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: wrong
  text: |-
    so it does an async map with several calls going together the list is cut into width equal slices up front and each task gets its own slice answers are saved under their index so the order is same as the input and if something crashes you get the exception but only after the other tasks have worked through everything they had left
  covered: [purpose, ordered, reraise]
  depth: []
  errors:
  - the list is cut into width equal slices up front and each task gets its own slice
  - but only after the other tasks have worked through everything they had left
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    This is a concurrent map over a coroutine function. It starts `width` workers, which is the ceiling on simultaneous calls. They all consume the same enumerate object, so a worker that frees up simply grabs the next element. That is safe without locking: it's one event loop, and control only changes hands at await. Each value is filed under its original position, so the output matches the input order however the timing goes.

    If a call blows up, the rest of the workers are cancelled. We then wait for them to unwind, so nothing lingers, and the original exception goes to the caller. On 3.11+ a TaskGroup would do that part for you. Overhead is linear in the item count. Watch out for width=0: no worker starts and you silently get [].
  covered: [purpose, bounded, shared-feed, ordered, cancels, reraise]
  depth: [zero-width, waits-for-cleanup, taskgroup, single-thread, linear]
  errors: []
  clarity: excellent
- id: a8
  lang: uk
  kind: wrong
  text: |-
    Паралельно застосовує fn до кожного елемента, одночасно працює не більше width викликів. Результати йдуть у тому ж порядку, що й вхідні дані. Якщо якийсь виклик впав, на його місці у списку буде None.
  covered: [purpose, bounded, ordered]
  depth: []
  errors:
  - Якщо якийсь виклик впав, на його місці у списку буде None.
  clarity: good
- id: a9
  lang: en
  kind: salad
  text: |-
    asyncio tasks gather workers cancel concurrency width iterator results order exception await
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a10
  lang: en
  kind: regular
  text: |-
    Line 11 make width tasks, so only this many is working in same time. All of them read from one feed, who is free takes next. Lock is not necessary because is single thread and switch happens only on await. The end part I did not understand.
  covered: [bounded, shared-feed]
  depth: [single-thread]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Это конкурентный map для корутин. Каждый воркер запускается в отдельном потоке, так что тяжёлые вычисления разойдутся по ядрам. При первой ошибке все задачи отменяются и ошибка пробрасывается дальше. На выходе словарь, где ключ это индекс, а значение это результат.
  covered: [purpose, cancels, reraise]
  depth: []
  errors:
  - Каждый воркер запускается в отдельном потоке, так что тяжёлые вычисления разойдутся по ядрам.
  - На выходе словарь, где ключ это индекс, а значение это результат.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Say you have 1000 urls and want to fetch them 10 at a time. That's this, with fn as the fetch and width as the 10. Responses are put in a dict under their number and read out 0, 1, 2..., so they line up with the urls. One failure and the whole call throws that error, you don't get a partial list. Pass zero for width and it does nothing, just hands back an empty list. O(n) apart from fn itself. items can be a generator too.
  covered: [purpose, bounded, ordered, reraise]
  depth: [zero-width, linear]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a function, some items and a number. There is a nested coroutine and a try block, and a list comes out.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    The width argument has to do with the tasks, and there is some handling for exceptions. The final list is arranged the same way as the input was.
  covered: [ordered]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Runs fn over everything concurrently, but with width 8 you never get a ninth call in flight. There are no batches: a freed worker just pulls the next thing off the common iterator. A slow item doesn't lose its place in the output. No mutex is needed, since switching only happens at awaits.
  covered: [purpose, bounded, shared-feed, ordered]
  depth: [single-thread]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Конкурентно прогоняет все элементы через асинхронную функцию. Список результатов получается в обратном порядке, от последнего элемента к первому. Одновременно идёт не больше width вызовов.
  covered: [purpose, bounded]
  depth: []
  errors:
  - Список результатов получается в обратном порядке, от последнего элемента к первому.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Items go in groups of width, and the next group can't begin until the slowest of the current one is done. Overall it's a concurrent async map. If something throws, the caller gets that exception.
  covered: [purpose, reraise]
  depth: []
  errors:
  - Items go in groups of width, and the next group can't begin until the slowest of the current one is done.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Awaits fn for all the items concurrently and keeps the outputs in input order. When one call succeeds, the other workers are cancelled.
  covered: [purpose, ordered]
  depth: []
  errors:
  - When one call succeeds, the other workers are cancelled.
  clarity: good
