# Answers and labels are model-written.
snippet: threaded-load-once-cache
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    A cache that multiple threads can share, where each key is only ever fetched once. The thread that gets there first drops a Future in the dict and does the fetch. Anyone else asking for that key blocks on the Future and gets the same value.
  covered: [purpose, first-loads, others-wait]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Thread-safe lazy cache, one load per key. The mutex is held for the whole load, so a slow key stalls requests for every other key. Threads wanting the same key wait and then share the value. On failure the key is removed so that it can be tried again later.
  covered: [purpose, others-wait, retry]
  depth: []
  errors:
  - The mutex is held for the whole load, so a slow key stalls requests for every other key.
  clarity: good
- id: a3
  lang: en
  kind: weak
  text: |-
    something with threads and locks and a future, the other threads just sit and wait for the result of it, mine is like a flag
  covered: [others-wait]
  depth: []
  errors: []
  clarity: poor
- id: a4
  lang: ru
  kind: good
  text: |-
    Потокобезопасный кэш, каждый ключ грузится один раз, по сути singleflight из Go. Кто первый пришёл, тот кладёт Future и сам вызывает load, остальные висят на result() и получают то же самое. Лок берётся только на работу со словарём, загрузка идёт уже без него, поэтому разные ключи друг другу не мешают. Вытеснения нет, кэш только растёт.
  covered: [purpose, first-loads, others-wait, outside-lock]
  depth: [single-flight, unbounded]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    cache for threads so the same key isnt loaded twice the first one in makes a future and calls load get hands you back that future and you call result on it yourself errors get cached as well so a key that failed once fails forever
  covered: [purpose, first-loads]
  depth: []
  errors:
  - get hands you back that future and you call result on it yourself
  - errors get cached as well so a key that failed once fails forever
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    Shelf is a concurrent cache that guarantees one load per key, the request-coalescing trick used against stampedes. Under the lock, the first thread to miss installs an empty Future and becomes responsible for loading. It does so after releasing the lock, so other keys aren't held up. Later threads find the Future and block until they can share its value. If the load throws, all of them get that exception, and the entry is deleted so that the next request starts afresh.

    Hits are a constant-time dict lookup, and None is a perfectly cacheable value. lru_cache is no substitute, as two simultaneous misses would both compute. Two hazards: a loader that asks for its own key waits on itself forever, and successful entries are never evicted.
  covered: [purpose, first-loads, others-wait, outside-lock, shared-error, retry]
  depth: [single-flight, hit, none, lru-cache, reentry, unbounded]
  errors: []
  clarity: excellent
- id: a7
  lang: en
  kind: pasted
  text: |-
    with self._lock: cell = self._cells.get(key) mine = cell is None if mine: cell = self._cells[key] = Future() ... return cell.result()
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a8
  lang: uk
  kind: regular
  text: |-
    Мене тут найбільше зацікавила обробка помилок. Якщо load впав, виняток отримають усі потоки, які чекали на цей ключ. Сам запис видаляється зі словника, тож наступний get спробує завантажити ще раз. Таймауту ніде немає.
  covered: [shared-error, retry]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Memoizes load(key) safely across threads. The lock only protects the dict, so two different keys can be loading together. The actual load is submitted to a thread pool. Duplicate requests wait for the one in progress.
  covered: [purpose, outside-lock, others-wait]
  depth: []
  errors:
  - The actual load is submitted to a thread pool.
  clarity: good
- id: a10
  lang: en
  kind: good
  text: |-
    Its cache for multi thread, value is computed only one time for key. Who see no cell creates Future (mine=True) and run _load, this is already after the with block so other keys can go parallel. If exception, the cell is deleted for next try and set_exception makes that every waiting thread raise too. Be careful, if _load call get with same key it is deadlock.
  covered: [purpose, first-loads, outside-lock, shared-error, retry]
  depth: [reentry]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Кэш для многопоточки, чтобы не грузить один ключ дважды. Первый поток создаёт Future и идёт за значением, остальные его ждут. Если он упал, загрузку подхватывает один из ожидающих потоков.
  covered: [purpose, first-loads, others-wait]
  depth: []
  errors:
  - Если он упал, загрузку подхватывает один из ожидающих потоков.
  clarity: good
- id: a12
  lang: en
  kind: regular
  text: |-
    This stops the thundering herd: fifty threads can ask for the same thing and the backend is only hit once, with the answer cached. After that, reads are O(1). There is some error handling in the middle too.
  covered: [purpose]
  depth: [single-flight, hit]
  errors: []
  clarity: good
- id: b1
  lang: uk
  kind: weak
  text: |-
    Це клас зі словником і блокуванням. Конструктор приймає функцію, а метод get приймає ключ.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Uses a Future and takes the lock in two places. When loading throws, the key is deleted so the next call can try again.
  covered: [retry]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    A cache shared across threads: ten of them asking for one key cause one load, not ten, and the other nine just block for that answer. A slow key doesn't stall other keys, since the lock isn't held while loading. Failures aren't remembered. You get the plain value, never the Future.
  covered: [purpose, others-wait, outside-lock, retry]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Thread-safe cache, one load per key. The first thread to ask stores a Future and calls the loader. If the loader throws, the waiting threads receive None as the value.
  covered: [purpose, first-loads]
  depth: []
  errors:
  - If the loader throws, the waiting threads receive None as the value.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Memoises a loader for multiple threads so each key is fetched once. While one key is being fetched, the whole shelf is locked and requests for other keys have to queue. Threads wanting the same key wait and share the result.
  covered: [purpose, others-wait]
  depth: []
  errors:
  - While one key is being fetched, the whole shelf is locked and requests for other keys have to queue.
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a pool of database connections with a maximum size. A thread borrows a connection and hands it back when the with block ends. Idle connections are closed after a timeout.
  covered: []
  depth: []
  errors:
  - This is a pool of database connections with a maximum size.
  - A thread borrows a connection and hands it back when the with block ends.
  - Idle connections are closed after a timeout.
  clarity: good
