# Answers and labels are model-written.
snippet: expiring-map-rwmutex
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    generic cache with ttl basically a map and a mutex nothing fancy
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    In-memory store where each value has a best-before time. Ask in time and you get it along with true. Too late, or never stored, and it's the zero value and false. Reading doesn't prolong anything.
  covered: [purpose, hit, miss]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    Put takes full Lock and writes to map. Get take only RLock for read so many can read together. If it see the item is too old it lock again and delete this item. There is no goroutine for cleaning.
  covered: [locks, lazy]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Кеш, у якому записи мають термін дії. Прострочений запис видаляється тоді, коли по нього прийшли в Get. Тож ключі, які ніхто більше не питає, висітимуть у пам'яті вічно.
  covered: [purpose, lazy]
  depth: [linger]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    A concurrent map with per-entry expiry. Readers go in parallel under the shared lock and only mutations are exclusive. Stale or unknown keys report not found with V's zero value, and a stale one is evicted right then. The repeated lookup on line 36 looks odd but it matters. Someone may have Put a new value after we released the read lock, and we mustn't wipe that.
  covered: [purpose, locks, miss, lazy]
  depth: [recheck]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Потокобезопасный кеш со сроком жизни записей. Чтение под RLock, запись под обычным Lock. Пока срок не вышел, Get отдаёт значение и true, иначе, как и для отсутствующего ключа, нулевое значение и false. Мапа создаётся при первом Put, так что конструктор не нужен. Всё за O(1).
  covered: [purpose, locks, hit, miss]
  depth: [zero-value, constant]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Shelf is a key-value cache in which every entry carries a deadline. Reads hold the shared side of an RWMutex, and writes the exclusive side. Get yields (value, true) while the deadline is still ahead; now == until already counts as expired. For absent or expired keys it yields the zero value and false, removing an expired entry as it goes. Before deleting, it re-reads under the write lock in case a concurrent Put has refreshed the key.

    Operations average O(1). A plain var works without a constructor, since Put allocates the map. Nothing sweeps, so dead keys nobody requests leak. sync.Map could replace the locking, at the price of type safety.
  covered: [purpose, locks, hit, miss, lazy]
  depth: [constant, boundary, zero-value, sync-map, recheck, linger]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Cache with expiry times, with a read lock for lookups and a write lock for updates. A still-valid item is returned with true. Whenever Get runs it also purges all the other outdated items.
  covered: [purpose, locks, hit]
  depth: []
  errors:
  - Whenever Get runs it also purges all the other outdated items.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    values are stored by key until they expire the third arg of put is a duration that gets added to the current time get gives zero and false when its missing or expired
  covered: [purpose, miss]
  depth: []
  errors:
  - the third arg of put is a duration that gets added to the current time
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Мапа с протухающими значениями, протухшее удаляется при чтении. Если вызвать Get раньше первого Put, будет паника на nil-мапе. Put по уже существующему ключу ничего не делает.
  covered: [purpose, lazy]
  depth: []
  errors:
  - Если вызвать Get раньше первого Put, будет паника на nil-мапе.
  - Put по уже существующему ключу ничего не делает.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Get returns the value and true if its time hasn't come yet. Otherwise the entry is deleted and the caller sees zero, false, same as for an unknown key. The current time is obtained inside Get by calling time.Now().
  covered: [hit, miss, lazy]
  depth: []
  errors:
  - The current time is obtained inside Get by calling time.Now().
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    s.mu.RLock()
    e, ok := s.items[key]
    s.mu.RUnlock()
    if ok && now.Before(e.until) { return e.value, true }
    var zero V
    return zero, false
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    There is a generic struct with a map inside it. Its two methods both take a key and a time.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    Uses a mutex, and delete is called at one point. When the key isn't there or is stale, Get hands back the zero value plus false.
  covered: [miss]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    A cache with a deadline per key. Nothing sweeps in the background: a dead entry is only removed when someone asks for it, otherwise it keeps taking up memory. Readers don't block each other, but any modification shuts everybody else out.
  covered: [purpose, lazy, locks]
  depth: [linger]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Для просроченного ключа Get возвращает ошибку ErrExpired. Это кэш, где у каждой записи есть срок жизни. Пока срок не вышел, получаем значение и true.
  covered: [purpose, hit]
  depth: []
  errors:
  - Для просроченного ключа Get возвращает ошибку ErrExpired.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Key/value store with expiry times. Get throws out a stale entry when it hits one. Writing to a key that's already present has no effect, the first value stays.
  covered: [purpose, lazy]
  depth: []
  errors:
  - Writing to a key that's already present has no effect, the first value stays.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    TTL cache. A missing or expired key gives the zero value and true. Reads go under the shared RLock and writes under the full Lock.
  covered: [purpose, locks]
  depth: []
  errors:
  - A missing or expired key gives the zero value and true.
  clarity: good
