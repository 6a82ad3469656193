# Answers and labels are model-written.
snippet: job-lease-claim
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    A worker calls this to take the next job off a database queue. Of the available ones it takes the highest priority. It bumps tries, and after five goes a job isn't handed out any more.
  covered: [purpose, priority, max-tries]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Dequeues a single job and marks it as running for this worker. Candidates are queued jobs whose run_at has arrived, plus running ones whose hold has timed out. The hold time backs off exponentially: 60, 120, 240 seconds. It returns the id and payload.
  covered: [purpose, due, reclaim]
  depth: []
  errors:
  - 'The hold time backs off exponentially: 60, 120, 240 seconds.'
  clarity: good
- id: a3
  lang: en
  kind: weak
  text: |-
    picks one job and assigns it to the worker, lots of conditions about state and time
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: en
  kind: good
  text: |-
    Job queue with a visibility timeout, like SQS. Grabs one row for :worker. It can be a waiting job that's due, or one that another worker took and didn't finish in time. Top priority wins. You get 1 minute on the first attempt, 2 on the second, 3 on the third. If there's nothing to do you get no rows back. The earlier worker may only be slow rather than dead, so handlers need to cope with running twice.
  covered: [purpose, due, reclaim, priority, growing-lease]
  depth: [idempotent, nothing-due]
  errors: []
  clarity: good
- id: a5
  lang: ru
  kind: wrong
  text: |-
    Воркер забирает себе одну задачу из очереди. Зависшие задачи с истёкшим held_until можно перехватить. Первой берётся задача с наименьшим значением priority. Попыток максимум пять, после чего задача переводится в статус failed.
  covered: [purpose, reclaim, max-tries]
  depth: []
  errors:
  - Первой берётся задача с наименьшим значением priority.
  - после чего задача переводится в статус failed
  clarity: good
- id: a6
  lang: uk
  kind: salad
  text: |-
    черга воркер оренда пріоритет спроби update returning блокування гонка таймаут підзапит
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a7
  lang: en
  kind: perfect
  text: |-
    This leases one job to a worker. A job is available if it's queued and due, or if it's running but its lease has lapsed. The most urgent priority is taken. Each attempt gets a minute longer than the last, and there are five attempts at most. With nothing available, it changes nothing and returns nothing.

    Line 18 repeats the state check on the row being updated, so if two workers choose the same id only one succeeds. On Postgres, FOR UPDATE SKIP LOCKED would let the other take the next job instead. A lease can run out while its owner is still working, so jobs must be idempotent. If the fifth attempt dies, the row says 'running' forever. Without an index each claim is a full O(n) scan.
  covered: [purpose, due, reclaim, priority, growing-lease, max-tries]
  depth: [nothing-due, stranded, cost, skip-locked, recheck, idempotent]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: regular
  text: |-
    if a worker died and held_until is past somebody else can steal the job and the time you get is 60s times the attempt number the last and looks redundant but its there so two workers racing dont both end up with the same one
  covered: [reclaim, growing-lease]
  depth: [recheck]
  errors: []
  clarity: average
- id: a9
  lang: en
  kind: wrong
  text: |-
    Take one job for worker, the one with biggest priority. First time the lease is 120 seconds, because tries is already increased. It return id, payload and tries.
  covered: [purpose, priority]
  depth: []
  errors:
  - First time the lease is 120 seconds, because tries is already increased.
  clarity: average
- id: a10
  lang: ru
  kind: good
  text: |-
    Захват одной задачи из таблицы-очереди. Из ожидающих подходят только те, у которых уже наступил run_at, берём самую приоритетную. Больше пяти раз задачу не выдадут. Причём если воркер умер на пятой попытке, она так и провисит в running. В постгресе я бы добавил FOR UPDATE SKIP LOCKED, чтобы воркеры разбирали разные строки, а не дрались за одну.
  covered: [purpose, due, priority, max-tries]
  depth: [stranded, skip-locked]
  errors: []
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Claims the next job for :worker. Scheduled jobs aren't touched until their run_at. There's a limit of 5 attempts per job. If the queue is empty the statement blocks until a job is inserted. held_by stores the time the job was taken.
  covered: [purpose, due, max-tries]
  depth: []
  errors:
  - If the queue is empty the statement blocks until a job is inserted.
  - held_by stores the time the job was taken.
  clarity: good
- id: a12
  lang: en
  kind: regular
  text: |-
    Sets one job to running under this worker's name. Two kinds qualify: new ones whose start time has been reached, and in-progress ones whose deadline has gone by. There's an ordering and some cap on retries. Marking the job done must happen elsewhere.
  covered: [purpose, due, reclaim]
  depth: []
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It is an UPDATE statement with a subquery. It sets four columns and returns three.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: regular
  text: |-
    Воркер забирает себе одну задачу из очереди. В запросе участвуют приоритет и поле held_until. Больше пяти раз одну задачу не выдадут.
  covered: [purpose, max-tries]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    Hands a single job to a worker, never one that's scheduled for later. Being marked running doesn't protect a job once its hold has lapsed. The first attempt gets one minute, the second two, the third three, and there's no sixth attempt.
  covered: [purpose, reclaim, growing-lease, max-tries, due]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Lets a worker take one job off the queue. Among the candidates it picks the one with the fewest attempts so far. Running jobs with an expired lease can be picked up again.
  covered: [purpose, reclaim]
  depth: []
  errors:
  - Among the candidates it picks the one with the fewest attempts so far.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    The hold time grows exponentially, 1, 2, 4, then 8 minutes. The statement assigns one job to the worker, taking the most important of those available.
  covered: [purpose, priority]
  depth: []
  errors:
  - The hold time grows exponentially, 1, 2, 4, then 8 minutes.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Claims the next job for a worker. Queued jobs qualify once run_at has arrived. The lease gets 60 seconds shorter with each try.
  covered: [purpose, due]
  depth: []
  errors:
  - The lease gets 60 seconds shorter with each try.
  clarity: good
