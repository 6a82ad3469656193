# Answers and labels are model-written.
snippet: packaged-task-pool
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    It's a thread pool. The template part at the bottom is beyond me.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    Starts n worker threads up front and lets you hand them functions to run. post doesn't wait. It gives you a future you can call get on later for the return value.
  covered: [purpose, future]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    each worker blocks on the condvar till theres something in inbox then grabs the first job lets go of the mutex and only then runs it and post wakes one of them up
  covered: [sleeps, unlocked]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Пул потоків, що виконує задачі зі спільної черги. Деструктор писати не треба: jthread сам попросить потоки зупинитись і дочекається їх. Розмір черги нічим не обмежений, тож пам'ять може рости.
  covered: [purpose, joins]
  depth: [unbounded]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - fixed number of threads working through posted jobs
    - you get a future per job
    - if the job throws, the exception comes out of future.get() and the worker lives on
    - on destruction the jthreads get a stop request and are joined
    - they finish whatever is still in the queue first
    - no priorities and no way to cancel a job
  covered: [purpose, future, joins, drains]
  depth: [throws]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Обычный тредпул. post кладёт задачу в очередь и отдаёт future с результатом. Свободные воркеры спят на условной переменной. Сама задача выполняется уже без мьютекса. Чтобы в одной очереди лежали задачи с разными типами результата, их заворачивают в packaged_task<void()>.
  covered: [purpose, future, sleeps, unlocked]
  depth: [erasure]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Crew executes posted callables on a fixed group of threads. post enqueues the callable and returns a future that will carry its result or its exception. Tasks of any return type share the queue because each is wrapped in a void task. Workers with nothing to do block on the condition variable. On waking, a worker pops one job and drops the mutex before executing it.
    When the Crew is destroyed, each jthread is asked to stop and is joined, but the workers empty the queue before leaving. hands_ is the last member, so this happens while the queue and mutex still exist. Two cautions: the queue can grow without bound, and with n = 0 nothing ever runs.
  covered: [purpose, future, sleeps, unlocked, joins, drains]
  depth: [throws, zero, erasure, order, unbounded]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Thread pool where each submission gives back a future. When the pool dies its threads are stopped and joined. Any jobs that haven't started by then are simply abandoned.
  covered: [purpose, future, joins]
  depth: []
  errors:
  - Any jobs that haven't started by then are simply abandoned.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    pool of n threads for run the jobs. they sleep on bell_ when no work. every thread have own queue and steal from others. post wake up all the threads every time
  covered: [purpose, sleeps]
  depth: []
  errors:
  - every thread have own queue and steal from others
  - post wake up all the threads every time
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Пул потоков, на каждую задачу возвращается future. Воркер держит мьютекс всё время, пока выполняет задачу, поэтому одновременно работает только одна.
  covered: [purpose, future]
  depth: []
  errors:
  - Воркер держит мьютекс всё время, пока выполняет задачу, поэтому одновременно работает только одна.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    You post a function and receive a future, which also rethrows if the function threw. Workers always pick the most recently posted job first. The lock isn't held while a job is running.
  covered: [future, unlocked]
  depth: [throws]
  errors:
  - Workers always pick the most recently posted job first.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    jthread, mutex, condition variable, future, packaged_task, queue, stop token, notify, join, type erasure, workers
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a class with a mutex, a queue and a vector. Its constructor takes a number, and one method is a template.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    A thread pool. There's a condition variable and a stop token involved, plus some locking. post gives you a future to fetch the result from.
  covered: [purpose, future]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    A fixed group of threads executes whatever you post. Nobody holds the mutex while a job is running. Despite having no written destructor it doesn't leak threads, they're stopped and waited for when it's destroyed, and jobs still waiting then aren't lost, the workers finish them first.
  covered: [purpose, unlocked, joins, drains]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Пул потоков фиксированного размера. Метод post возвращает bool, который показывает, удалось ли поставить задачу в очередь. Свободные потоки спят на условной переменной, пока не появится работа.
  covered: [purpose, sleeps]
  depth: []
  errors:
  - Метод post возвращает bool, который показывает, удалось ли поставить задачу в очередь.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Runs jobs on n worker threads, and each submission returns a future. When the pool goes away, anything that hasn't been started yet simply never runs.
  covered: [purpose, future]
  depth: []
  errors:
  - When the pool goes away, anything that hasn't been started yet simply never runs.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A worker releases the lock after running its task. It's a thread pool whose threads get stopped and joined on destruction.
  covered: [purpose, joins]
  depth: []
  errors:
  - A worker releases the lock after running its task.
  clarity: good
