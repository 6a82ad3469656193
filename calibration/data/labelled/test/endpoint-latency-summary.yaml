# Answers and labels are model-written.
snippet: endpoint-latency-summary
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    some stats on response times for each url, returns a list of dicts
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Latency report per endpoint. 4xx and 5xx responses are left out. For each path it works out the average time. "slowest" is computed with min, which would give the fastest one, so that ought to be max.
  covered: [purpose, skips-errors, mean]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a3
  lang: en
  kind: wrong
  text: |-
    Summarises request timings by path. The times are gathered into a list for each path in a defaultdict, then averaged. The result is ordered with the quickest endpoints at the top.
  covered: [purpose, groups, mean]
  depth: []
  errors:
  - The result is ordered with the quickest endpoints at the top.
  clarity: good
- id: a4
  lang: uk
  kind: good
  text: |-
    Будує звіт про час відповіді для кожного шляху. Запити зі статусом від 400 пропускаються, решта складається у словник списків за path. Завдяки defaultdict не треба вручну створювати список для нового ключа. Далі рахується середнє, і рядки сортуються за ним від більшого до меншого. У полі slowest помилка: там мінімум, тобто найшвидший запит.
  covered: [purpose, skips-errors, groups, mean, order]
  depth: [default-list]
  errors: []
  clarity: good
  bug: true
- id: a5
  lang: en
  kind: wrong
  text: |-
    per path timing summary it only counts the ones with status 200 gets the avg for each path and sorts biggest avg first the times are converted to seconds
  covered: [purpose, mean, order]
  depth: []
  errors:
  - it only counts the ones with status 200
  - the times are converted to seconds
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    digest turns a request log into one summary row per path. Error responses, 400 and up, are discarded, so a path that only ever failed isn't listed. The other durations are collected in per-path lists, which the defaultdict creates on first use. Each row carries that path's average, and rows are returned from highest average to lowest; the sort is stable, so equal ones stay in first-seen order.

    It's one pass plus a sort of the paths, O(n + k log k), and it holds every duration in memory. The "slowest" field is wrong, though: min() picks the shortest time.
  covered: [purpose, skips-errors, groups, mean, order]
  depth: [cost, only-errors, ties, default-list, keeps-all]
  errors: []
  clarity: excellent
  bug: true
- id: a7
  lang: en
  kind: offtopic
  text: |-
    This is a rate limiter that tracks the timestamps of each client's requests in a dictionary. Timestamps older than a minute are dropped, and a client with too many left is rejected with a 429.
  covered: []
  depth: []
  errors:
  - This is a rate limiter that tracks the timestamps of each client's requests in a dictionary.
  - Timestamps older than a minute are dropped, and a client with too many left is rejected with a 429.
  clarity: good
- id: a8
  lang: ru
  kind: regular
  text: |-
    Раскладываем миллисекунды по спискам в словаре, ключ это path. По каждому списку считаем среднее. В конце сортируем по среднему по убыванию. Перцентилей тут нет.
  covered: [groups, mean, order]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Make statistic of time for each path, requests with status 400 or bigger are skipped. If some path has only errors, there is division by zero. And slowest take the smallest value, it is opposite of the name.
  covered: [purpose, skips-errors]
  depth: []
  errors:
  - If some path has only errors, there is division by zero.
  clarity: average
  bug: true
- id: a10
  lang: en
  kind: regular
  text: |-
    Shows how each endpoint performs, with the worst average first. Failed requests aren't included. That means an endpoint that's completely down just disappears from the table, which could be misleading.
  covered: [purpose, skips-errors, order]
  depth: [only-errors]
  errors: []
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Сводка по времени ответа для каждого эндпоинта, ошибочные запросы не учитываются. Для каждого пути считается среднее время. Возвращается словарь, где ключом служит путь.
  covered: [purpose, skips-errors, mean]
  depth: []
  errors:
  - Возвращается словарь, где ключом служит путь.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Goes through (path, status, millis) once, checks the status, and buckets the millis by path. Then it makes a row of stats for each bucket, including the mean, and sorts on mean descending. Linear in requests plus k log k for sorting k paths. All the samples sit in memory, where a running sum and count would have done for the mean.
  covered: [purpose, groups, mean, order]
  depth: [keeps-all, cost]
  errors: []
  clarity: good
