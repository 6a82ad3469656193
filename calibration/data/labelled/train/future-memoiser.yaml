# Answers and labels are model-written.
snippet: future-memoiser
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Memoises a function per key. If the load throws, the failed future stays in the table and later callers get the same error.
  covered: [purpose]
  depth: []
  errors:
  - |-
    If the load throws, the failed future stays in the table and later callers get the same error.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Threads asking for the same key at once share one load. source runs on the calling thread before get returns.
  covered: [share]
  depth: []
  errors:
  - |-
    source runs on the calling thread before get returns.
- id: a3
  lang: en
  kind: wrong
  text: |-
    The work goes to the pool and you get a future. That future is put in the map only once the result is ready.
  covered: [background]
  depth: []
  errors:
  - |-
    That future is put in the map only once the result is ready.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    При ошибке ключ удаляется, и следующий вызов попробует снова. Те, кто уже ждал, получают null вместо исключения.
  covered: [evict]
  depth: []
  errors:
  - |-
    Те, кто уже ждал, получают null вместо исключения.
- id: a5
  lang: en
  kind: wrong
  text: |-
    errors reach everyone waiting through their futures. the thread that gets non null from putIfAbsent is the one that starts the work. null results are not cached
  covered: [propagate]
  depth: []
  errors:
  - |-
    the thread that gets non null from putIfAbsent is the one that starts the work.
  - |-
    null results are not cached
- id: a6
  lang: en
  kind: wrong
  text: |-
    It caches computed values by key. If you cancel the future you got, the running load is aborted.
  covered: [purpose]
  depth: []
  errors:
  - |-
    If you cancel the future you got, the running load is aborted.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Одночасні запити одного ключа чекають на одне обчислення. Поки воно триває, запити інших ключів стоять на блокуванні.
  covered: [share]
  depth: []
  errors:
  - |-
    Поки воно триває, запити інших ключів стоять на блокуванні.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Callers get a copy of the future so one cancelling can't hurt the rest. Entries expire after a fixed time.
  covered: [copy]
  depth: []
  errors:
  - |-
    Entries expire after a fixed time.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Кэширует результат вычисления по ключу. При сбое делает ещё три попытки, прежде чем сдаться.
  covered: [purpose]
  depth: []
  errors:
  - |-
    При сбое делает ещё три попытки, прежде чем сдаться.
- id: a10
  lang: en
  kind: weak
  text: |-
    A failure is not retried automatically. The entry is removed, so the next get for that key starts over.
  covered: [evict]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    A per-key result cache where simultaneous callers join one computation that runs on the executor while they hold a future. There's no timeout on it.
  covered: [purpose, share, background]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Cancelling your future doesn't stop the computation or touch other callers, since you only have a copy. The value inside is not cloned.
  covered: [copy]
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Успешные записи никогда не вытесняются, память растёт с числом ключей. Ключ null передать нельзя, будет NPE.
  covered: []
  depth: [unbounded]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    a null result doesnt throw, its cached like anything else. even a hit allocates a future that gets thrown away
  covered: []
  depth: [null-result]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The class has two type parameters and three fields. Its only method takes a key and contains a try block.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    copy() is called twice and there's a catch for Throwable. The actual work is submitted to the pool and you get a future back.
  covered: [background]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Remembers computed values by key. Ten threads asking for "x" at once don't cause ten loads, just one. A load that blew up isn't kept, so the next get tries again. Cancelling your future neither stops the work nor hurts anyone else, as it's only a copy.
  covered: [purpose, share, evict, copy]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Кэш результатов по ключу. Одновременные запросы одного ключа ждут одно общее вычисление. При ошибке очищается вся таблица, со всеми остальными ключами.
  covered: [purpose, share]
  depth: []
  errors:
  - "При ошибке очищается вся таблица, со всеми остальными ключами."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It memoises a function per key, running it on an executor and returning a future. While one slow key is loading, people asking for any other key are stuck behind its lock.
  covered: [purpose, background]
  depth: []
  errors:
  - "While one slow key is loading, people asking for any other key are stuck behind its lock."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a pool of database connections with a fixed maximum size. Borrowers wait on a semaphore, and idle connections get closed after a minute.
  covered: []
  depth: []
  errors:
  - "This is a pool of database connections with a fixed maximum size."
  - "Borrowers wait on a semaphore, and idle connections get closed after a minute."
  clarity: good
