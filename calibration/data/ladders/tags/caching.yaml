snippet: future-memoiser
tag: caching
normal:
  weak: >-
    It has a map and a thread pool. It remembers the result it computed for each key.
  regular: >-
    It caches the computed result under each key. If several callers ask for one key at the
    same time, they all share one computation. When a computation fails, its entry is dropped
    so the next call tries again.
  good: >-
    It caches the computed result under each key. A miss starts the work, and a hit reuses the
    stored future in constant time on average. If several callers ask for one key at the same
    time, they all share one computation. When a computation fails, its entry is dropped so
    the next call tries again. The future goes into the map before the work begins, which is
    what prevents a stampede.
  perfect: >-
    It caches the computed result under each key. A miss starts the work, and a hit reuses the
    stored future in constant time on average. If several callers ask for one key at the same
    time, they all share one computation. When a computation fails, its entry is dropped so
    the next call tries again. The future goes into the map before the work begins, which is
    what prevents a stampede. Even a null result is kept like any other. Successful entries
    stay forever, so they can go stale and pile up. A caching library like Caffeine would give
    you expiry and a maximum size.
hardcore:
  weak: >-
    It uses a ConcurrentHashMap. It memoises one result per key.
  regular: >-
    It memoises one result per key. Concurrent calls with an equal key share one in-flight computation.
    A failed computation's entry is removed, so the next call recomputes it.
  good: >-
    It memoises one result per key. Concurrent calls with an equal key share one in-flight computation.
    A failed computation's entry is removed, so the next call recomputes it. A hit is a single
    map operation, O(1) on average. Publishing the future before the work starts is what prevents
    a cache stampede.
  perfect: >-
    It memoises one result per key. Concurrent calls with an equal key share one in-flight computation.
    A failed computation's entry is removed, so the next call recomputes it. A hit is a single
    map operation, O(1) on average. Publishing the future before the work starts is what prevents
    a cache stampede. If source returns null for "a", that null is cached and a second get("a")
    computes nothing. Successful entries are never evicted, so memory grows as O(k) in the number
    of distinct keys. Caffeine would add expiry and a size bound.
