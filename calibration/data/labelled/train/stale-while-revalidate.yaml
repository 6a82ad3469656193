# Answers and labels are model-written.
snippet: stale-while-revalidate
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    a cache by key for some async load function, with a time thing
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Caches whatever load returns per key. The first time you ask for a key you have to wait for the fetch. Once an entry is older than spanMs you still get it instantly. It just kicks off a reload behind the scenes so the next caller has newer data.
  covered: [purpose, miss, stale]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if the entry is young enough get just returns it and load isnt touched. underway is so two gets for the same key use one promise instead of loading twice. but delete is only in the then so if load rejects once that broken promise sits there forever and the key never loads again
  covered: [shares, fresh]
  depth: []
  errors: []
  clarity: average
  bug: true
- id: a4
  lang: ru
  kind: regular
  text: |-
    Кэш асинхронных загрузок по ключу. Протухшее значение отдаётся сразу, а обновление идёт в фоне. Из held ничего никогда не удаляется, так что с новыми ключами память будет только расти.
  covered: [purpose, stale]
  depth: [no-eviction]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    SWR cache in front of an async loader.
    - nothing stored: await the load
    - stored and recent: return it, no load
    - stored but old: return it anyway and refresh without waiting, errors from that refresh are swallowed
    - parallel callers for a key piggyback on the same request
    Hits are just a Map lookup, O(1).
  covered: [purpose, miss, fresh, stale, shares]
  depth: [constant]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Кешує результати load за ключем. Застаріле значення повертає одразу й паралельно оновлює. Одночасні запити на один ключ чекають на одне спільне завантаження. Я б додав жорстку межу віку, бо зараз можна отримати дані хоч тижневої давності. І є проблема: після помилки load запис з underway не прибирається, тож повторної спроби вже не буде. Потрібен finally.
  covered: [purpose, stale, shares]
  depth: [max-age]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    Shelf is a keyed cache over an async loader with a stale-while-revalidate policy. An unknown key blocks on the loader. An entry younger than spanMs is served in O(1) without loading. An older one is also served immediately while a refresh runs in the background; with spanMs = 0 every hit counts as old. In-flight loads are deduplicated per key. Values are wrapped, so null or 0 cache properly. Nothing is evicted, so the map grows with every key.

    The flaw is that the in-flight entry is cleared only on success. After a single failure the rejected promise is reused indefinitely, so that key can never recover.
  covered: [purpose, miss, fresh, stale, shares]
  depth: [constant, falsy, zero-span, no-eviction]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    A TTL cache for async results. Within the TTL the loader isn't called. After it expires, get blocks until the new value has been fetched. Simultaneous gets for the same key only cause one load.
  covered: [purpose, fresh, shares]
  depth: []
  errors:
  - After it expires, get blocks until the new value has been fetched.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    caches loaded values by key and on a miss you wait for load if load fails its removed from underway so the next get simply tries again
  covered: [purpose, miss]
  depth: []
  errors:
  - if load fails its removed from underway so the next get simply tries again
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Кэш поверх асинхронного загрузчика, параллельные запросы одного ключа склеиваются в одну загрузку. Раз в spanMs срабатывает таймер и перезагружает все записи. Ещё заметил, что упавший промис остаётся в underway навсегда, и ключ больше не обновится.
  covered: [purpose, shares]
  depth: []
  errors:
  - Раз в spanMs срабатывает таймер и перезагружает все записи.
  clarity: good
  bug: true
- id: a11
  lang: en
  kind: wrong
  text: |-
    It remembers loader results per key. Old entries are returned as they are while a refresh happens in the background. held stores the pending promises and underway stores the finished values. Each read bumps the timestamp, so popular keys never go stale.
  covered: [purpose, stale]
  depth: []
  errors:
  - held stores the pending promises and underway stores the finished values.
  - Each read bumps the timestamp, so popular keys never go stale.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    const hit = this.held.get(key); if (!hit) return this.pull(key); if (Date.now() - hit.at >= this.spanMs) this.pull(key).catch(() => {}); return hit.value;
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic class with two private maps. The constructor takes a function and a number, and the methods return promises.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Timestamps and spanMs get used in get. When several callers want the same key at once, only one load is started for all of them.
  covered: [shares]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Keeps async results per key. With a 5 second span, a read after a minute doesn't wait: you get the old value while a new one is fetched behind your back. Only a key with nothing stored makes you wait for the load. There's no timer anywhere.
  covered: [purpose, stale, miss]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    A keyed cache in front of an async loader. Young entries are served with no fetch. Once an entry is too old, get rejects with an expiry error.
  covered: [purpose, fresh]
  depth: []
  errors:
  - "Once an entry is too old, get rejects with an expiry error."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Раз в spanMs класс сам по расписанию перезагружает все ключи, даже если их никто не читает. Это кэш результатов асинхронной загрузки по ключу. Одновременные запросы одного ключа делят одну загрузку.
  covered: [purpose, shares]
  depth: []
  errors:
  - "Раз в spanMs класс сам по расписанию перезагружает все ключи, даже если их никто не читает."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Caches what an async function returns for each key. A fresh entry is returned at once while it is refreshed in the background. The first request for a key has to await the load.
  covered: [purpose, miss]
  depth: []
  errors:
  - "A fresh entry is returned at once while it is refreshed in the background."
  clarity: good
