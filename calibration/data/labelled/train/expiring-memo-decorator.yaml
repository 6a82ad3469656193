# Answers and labels are model-written.
snippet: expiring-memo-decorator
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    a cache decorator with ttl, you put it on top of a function with some number of seconds
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Memoizes a function for `seconds`. Call it again while the saved value is still fresh and you get that back without fn running. I think the key is broken though: sorting a dict gives only its keys, so f(x=1) and f(x=2) look like the same call.
  covered: [purpose, hit]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a3
  lang: en
  kind: wrong
  text: |-
    Decorator that remembers results for a while. If there's a valid entry it's returned and the real function is skipped. Each time that happens the timer restarts, so popular entries never go stale. You can wipe everything with .reset().
  covered: [purpose, hit, reset]
  depth: []
  errors:
  - Each time that happens the timer restarts, so popular entries never go stale.
  clarity: good
- id: a4
  lang: ru
  kind: good
  text: |-
    Декоратор-кэш с временем жизни. У каждой обёрнутой функции свой словарь entries, он живёт в замыкании. Если запись есть и срок не вышел, отдаём её, fn не зовём. Иначе считаем заново и кладём со сроком now + seconds. reset() чистит кэш целиком. Протухшие записи сами не удаляются, так что память может расти бесконечно.
  covered: [purpose, hit, refresh, own-store, reset]
  depth: [unbounded]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: salad
  text: |-
    It uses a decorator, a closure, a dictionary, a clock, kwargs, expiry and thread safety.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a6
  lang: en
  kind: wrong
  text: |-
    caches what the function returns for some time and when its too old or not there it calls fn and saves it again with a new expiry all the functions you decorate write into the same dict also the values of the kwargs never make it into the key just the names so you can get someone elses result
  covered: [purpose, refresh]
  depth: []
  errors:
  - all the functions you decorate write into the same dict
  clarity: average
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    A memoizing decorator whose results go stale after `seconds`. Every function you decorate gets a private dict, captured by the wrapper. While an entry is fresh, the wrapper answers from it in constant time and never touches fn. If it's absent or stale, fn runs and the result is saved with a fresh expiry. `f.reset()` drops everything.

    Because entries are tuples, a None result is cached properly. Exceptions are not, since the store is never reached. The monotonic clock means NTP or someone changing the date can't upset the expiry. Nothing ever purges old keys, so memory only grows, and two threads that miss together will both call fn.

    There's a real bug on line 10: it needs kwargs.items(). As written, get(page=2) returns what get(page=1) cached.
  covered: [purpose, hit, refresh, own-store, reset]
  depth: [lookup, none-cached, errors, monotonic, unbounded, no-lock]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: regular
  text: |-
    When nothing is stored for the key, or the stored time has passed, it calls the original and writes down the result along with when it'll expire. If the original throws, nothing gets written. wrapper.reset empties the dict. functools.wraps keeps the name and docstring, and clock is a parameter so tests can fake it.
  covered: [refresh, reset]
  depth: [errors]
  errors: []
  clarity: good
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Кешує результати функції на заданий час. Поки запис свіжий, повертає його і саму функцію не викликає. Коли кеш переповнюється, найстаріший запис витісняється. Час береться із системного годинника через time.time.
  covered: [purpose, hit]
  depth: []
  errors:
  - Коли кеш переповнюється, найстаріший запис витісняється.
  - Час береться із системного годинника через time.time.
  clarity: good
- id: a10
  lang: ru
  kind: regular
  text: |-
    это мемоизация с TTL, кэш у каждой функции отдельный. блокировок нет, два потока могут одновременно промахнуться и оба полезут считать. с ключом там что-то хитрое, не разобрался
  covered: [purpose, own-store]
  depth: [no-lock]
  errors: []
  clarity: average
- id: a11
  lang: en
  kind: wrong
  text: |-
    Time-limited caching for any function. On a miss or after expiry it recomputes and stores the value with a new deadline. entry[0] is the cached value and entry[1] is the deadline. There's also a reset attribute that clears the cache.
  covered: [purpose, refresh, reset]
  depth: []
  errors:
  - entry[0] is the cached value and entry[1] is the deadline.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    TTL cache. Second call within the window = O(1) dict lookup, no real call. After the window it does the work again and overwrites the entry with a new expiry. Using monotonic is right, as changing the system clock has no effect on it. Args have to be hashable. But keyword values are ignored when building the key, which will serve wrong data.
  covered: [purpose, hit, refresh]
  depth: [lookup, monotonic]
  errors: []
  clarity: good
  bug: true
- id: b1
  lang: ru
  kind: weak
  text: |-
    Здесь три функции, вложенные одна в другую. Внешняя принимает число и часы, а возвращает функцию.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    A clock is read and there's a dictionary involved. You can call .reset() on the wrapped function to wipe everything it saved.
  covered: [reset]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    A memoising decorator whose answers go stale. With 30 seconds, repeating a call at second 29 never reaches the real function, and doesn't buy extra time either; at second 31 it's recomputed and saved for another 30. A call that throws leaves nothing saved.
  covered: [purpose, hit, refresh]
  depth: [errors]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Decorator that caches results with a TTL. Once an entry is too old, the wrapper raises KeyError to the caller. reset() clears the whole cache.
  covered: [purpose, reset]
  depth: []
  errors:
  - "Once an entry is too old, the wrapper raises KeyError to the caller."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It remembers what a function returned for some seconds. Asking again in that window gives the saved result with no real call. Each such read restarts the countdown, so popular values never go stale.
  covered: [purpose, hit]
  depth: []
  errors:
  - "Each such read restarts the countdown, so popular values never go stale."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A time-limited cache decorator. A repeated call after expiry returns the stored value without running the function. Every function you decorate gets a separate dict in its closure.
  covered: [purpose, own-store]
  depth: []
  errors:
  - "A repeated call after expiry returns the stored value without running the function."
  clarity: good
