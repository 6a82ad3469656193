# Answers and labels are model-written.
snippet: async-connection-lease
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    An asyncio pool that lends out reusable connections. Once size of them are taken, the next caller gets an exception.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Once size of them are taken, the next caller gets an exception.
- id: a2
  lang: en
  kind: wrong
  text: |-
    When they are all busy you wait on the semaphore. The spare that has been idle longest is handed out first.
  covered: [limit]
  depth: []
  errors:
  - |-
    The spare that has been idle longest is handed out first.
- id: a3
  lang: en
  kind: wrong
  text: |-
    It only connects when there's no spare. After a clean exit the connection is closed, and after an exception it goes back in the list.
  covered: [lazy]
  depth: []
  errors:
  - |-
    After a clean exit the connection is closed, and after an exception it goes back in the list.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    После успешного блока соединение возвращается в пул. Все size соединений открываются сразу в конструкторе.
  covered: [returned]
  depth: []
  errors:
  - |-
    Все size соединений открываются сразу в конструкторе.
- id: a5
  lang: en
  kind: wrong
  text: |-
    on an exception the conn is closed and not reused. cancellation isnt caught by that except. if connect fails the slot is gone forever
  covered: [discarded]
  depth: []
  errors:
  - |-
    cancellation isnt caught by that except.
  - |-
    if connect fails the slot is gone forever
- id: a6
  lang: en
  kind: wrong
  text: |-
    If your block raises, that connection is closed and dropped. The error stops there and the caller never sees it.
  covered: [discarded]
  depth: []
  errors:
  - |-
    The error stops there and the caller never sees it.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Асинхронний пул, що видає з'єднання для повторного використання. Перед видачею вільне з'єднання перевіряється пінгом.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Перед видачею вільне з'єднання перевіряється пінгом.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Extra callers wait for a free slot. Spares that sit unused for too long get closed.
  covered: [limit]
  depth: []
  errors:
  - |-
    Spares that sit unused for too long get closed.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Новое соединение открывается, только если свободных нет. При неудаче подключение повторяется с задержкой.
  covered: [lazy]
  depth: []
  errors:
  - |-
    При неудаче подключение повторяется с задержкой.
- id: a10
  lang: en
  kind: weak
  text: |-
    With every connection in use it doesn't raise or open an extra one, the caller just waits. That wait does not block the event loop.
  covered: [limit]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    It connects only if no spare exists, puts the connection back on success and closes it on an exception. The exception still reaches the caller.
  covered: [lazy, returned, discarded]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Idle connections are never health-checked, so you might get a dead one. There's no method to shut the pool down.
  covered: []
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Если connect упал, слот не теряется, семафор всё равно отпускается. Повторной попытки нет.
  covered: []
  depth: [connect-fails]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    spare isnt a queue, the last one returned is the first reused. no timeout on waiting either
  covered: []
  depth: [lifo]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The class takes a callable and a size. It has one async method with a decorator and a try block.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There is a semaphore in there and some handling for exceptions. When your block finishes fine, the connection is put back among the spare ones.
  covered: [returned]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Coroutines borrow and reuse connections from this pool. With size 4 a fifth borrower isn't refused, it just sits until someone is done. It never dials while a spare is lying around. One whose user crashed gets shut and nobody sees it again.
  covered: [purpose, limit, lazy, discarded]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    The semaphore lets only one task in at a time, whatever size you pass. This is a connection pool for asyncio. After a clean exit the connection is saved for the next task.
  covered: [purpose, returned]
  depth: []
  errors:
  - "The semaphore lets only one task in at a time, whatever size you pass."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Асинхронный пул переиспользуемых соединений. Перед выдачей старое соединение пингуется, чтобы убедиться, что оно живое. Если все заняты, задача ждёт своей очереди.
  covered: [purpose, limit]
  depth: []
  errors:
  - "Перед выдачей старое соединение пингуется, чтобы убедиться, что оно живое."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A pool that async code borrows connections from. It only connects if there's no spare. If the block raises, the connection is reused instead of being closed.
  covered: [purpose, lazy]
  depth: []
  errors:
  - "If the block raises, the connection is reused instead of being closed."
  clarity: good
