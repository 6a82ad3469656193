# Answers and labels are model-written.
snippet: refilling-request-gate
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Admit says true or false after some maths with the time and a level. it locks so its ok for goroutines
  covered: [mutex]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Token bucket throttle for an API. You earn rate tokens for every second that has gone by. They stop piling up at size. It starts out full.
  covered: [purpose, refill, cap]
  depth: [bucket]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    lock first so two goroutines cant mess it up then update level and if level is less than cost its just false no waiting otherwise take cost off the level and true
  covered: [spend, refuse, mutex]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Рейт-лимитер. Есть запас, который пополняется пропорционально прошедшему времени, и каждый пропущенный запрос списывает с него свой cost. Время передаётся снаружи, удобно для тестов.
  covered: [purpose, refill, spend]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Think of a prepaid balance that keeps clients from calling too often. It tops up steadily with time, up to a ceiling. If you can afford the request you're charged for it and let in. If not, you're turned away on the spot and charged nothing. So something priced above the ceiling can never get through, no matter how long you wait. It isn't per user, there's just the one balance.
  covered: [purpose, refill, cap, spend, refuse]
  depth: [oversized]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Обмежувач частоти запитів, алгоритм token bucket. Більше за size токенів не накопичиться. Не вистачає на запит — одразу false. Усе під м'ютексом, тож можна кликати з різних горутин. Перевірка gap > 0 не дає відмотати last назад, якщо прийшов старіший час. Виклик коштує O(1).
  covered: [purpose, cap, refuse, mutex]
  depth: [bucket, constant, monotonic]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Gate is a token-bucket rate limiter. Each Admit first credits elapsed seconds times rate, clamped to size, which is therefore the largest burst. If the balance covers the cost, the cost is deducted and the answer is true. If it doesn't, the answer is false at once. A mutex around the whole method makes it goroutine-safe, and the work is O(1).

    Topping up on demand spares you the background goroutine that a ticker-based version would need. Timestamps older than last are ignored, so the internal clock only advances. With size 10, a cost of 11 is refused for ever.
  covered: [purpose, refill, cap, spend, refuse, mutex]
  depth: [constant, bucket, oversized, ticker, monotonic]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    A rate limiter whose budget comes back gradually as time passes, never above size. When the budget is too low, Admit sleeps until enough has built up.
  covered: [purpose, refill, cap]
  depth: []
  errors:
  - When the budget is too low, Admit sleeps until enough has built up.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    limit how often requests can pass. at the beginning level is zero and you need wait for it fill. passed request decrease level by cost. mutex protect from parallel calls. rate is measured in tokens per millisecond
  covered: [purpose, spend, mutex]
  depth: []
  errors:
  - at the beginning level is zero and you need wait for it fill
  - rate is measured in tokens per millisecond
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Троттлинг через ведро с токенами. Токены раз в секунду доливает фоновая горутина. Если их меньше, чем стоит запрос, сразу получаем отказ.
  covered: [purpose, refuse]
  depth: [bucket]
  errors:
  - Токены раз в секунду доливает фоновая горутина.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    level goes up by gap times rate and is limited to size. Accepted calls subtract cost from it. last is only updated when a request is accepted.
  covered: [refill, cap, spend]
  depth: []
  errors:
  - last is only updated when a request is accepted.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    This code involves a mutex, tokens, time, rate, a bucket, floats, concurrency and thread safety.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    It defines a struct with a constructor and one method. The method takes a float and a time and returns a boolean.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Elapsed time and a size are part of the calculation. When a call gets through, its cost comes off the level. A lock makes it safe for concurrent goroutines.
  covered: [spend, mutex]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    A rate limiter. At rate 2 and size 10, three quiet seconds earn 6 credits, but a quiet hour never leaves you more than 10. If you can't afford the request you don't wait and aren't charged, you just get false.
  covered: [purpose, refill, cap, refuse]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Token bucket rate limiter, tokens come back in proportion to the time passed. A request that costs too much is let through anyway and the level is set to zero.
  covered: [purpose, refill]
  depth: [bucket]
  errors:
  - "A request that costs too much is let through anyway and the level is set to zero."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Ограничитель частоты запросов. Чем дольше простой, тем больше накопится запаса, никакого потолка нет. Пропущенный запрос списывает свою стоимость.
  covered: [purpose, spend]
  depth: []
  errors:
  - "Чем дольше простой, тем больше накопится запаса, никакого потолка нет."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a circuit breaker that counts consecutive failures of a backend. After five of them it opens, and later it lets one trial call through to check for recovery.
  covered: []
  depth: []
  errors:
  - "This is a circuit breaker that counts consecutive failures of a backend."
  - "After five of them it opens, and later it lets one trial call through to check for recovery."
  clarity: good
