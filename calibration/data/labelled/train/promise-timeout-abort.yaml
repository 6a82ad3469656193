# Answers and labels are model-written.
snippet: promise-timeout-abort
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    timeout wrapper for a promise, uses race and a controller of some kind
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Gives the task a deadline of ms milliseconds. If it makes it, you get its value. If it doesn't, you get a "No answer after..." error instead. It doesn't retry.
  covered: [purpose, in-time, rejects]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    creates AbortController and passes the signal in task when the setTimeout goes off it calls abort so the task knows it should quit and at the end finally does clearTimeout no matter what happened
  covered: [aborts, clears]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Ограничивает асинхронную операцию по времени. Не успела — промис реджектится с ошибкой таймаута. Если же задача сама упала раньше, наружу вылетит именно её ошибка.
  covered: [purpose, rejects]
  depth: [task-fails]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Races the work against a timer to enforce a time limit. When the timer wins, the caller sees an exception and the signal is aborted, so e.g. a fetch would get cancelled. That only helps if the task pays attention to the signal, otherwise it just goes on in the background. Either way the timeout is cleaned up, so it doesn't keep node alive.
  covered: [purpose, rejects, aborts, clears]
  depth: [cooperative]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Запускає задачу з тайм-аутом. Встигла — повертаємо її результат. Не встигла — через AbortController просимо її зупинитися. Таймер прибирається у finally за будь-якого результату. Зараз для такого сигналу є готовий AbortSignal.timeout(ms).
  covered: [purpose, in-time, aborts, clears]
  depth: [built-in]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    supervise enforces a deadline on an async operation. It starts a timer, calls task with an abort signal and races the two. A task that wins passes its value, or its own rejection, straight to the caller. If the timer wins, the call rejects with a timeout error and the signal is aborted with that same error so the task can stop. The timer is cancelled on every path.

    The await in `return await` matters: without it, finally would run immediately and kill the timer. Cancellation is cooperative, so a task that never checks the signal runs on. A synchronous busy loop can't be timed out at all, since the timer can't fire.
  covered: [purpose, in-time, rejects, aborts, clears]
  depth: [return-await, task-fails, cooperative, blocking]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Adds a timeout to a task. A fast task's result is returned normally. A slow one is killed on the spot, whether or not it looks at the signal. The timer always gets cleared at the end.
  covered: [purpose, in-time, clears]
  depth: []
  errors:
  - A slow one is killed on the spot, whether or not it looks at the signal.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it run the task with limit of time and throw error if time is over. in finally it always calls abort on the controller, also after success
  covered: [purpose, rejects]
  depth: []
  errors:
  - in finally it always calls abort on the controller, also after success
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Обёртка с таймаутом. Сначала ждём ms миллисекунд и только потом запускаем task. По таймауту задаче уходит сигнал отмены. Вызывающий в этом случае просто получает undefined, исключения нет.
  covered: [purpose, aborts]
  depth: []
  errors:
  - Сначала ждём ms миллисекунд и только потом запускаем task.
  - Вызывающий в этом случае просто получает undefined, исключения нет.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Runs task under a time limit and returns what it produced, or throws once the limit passes, aborting the signal so the task can wind down. The error it throws is a DOMException named TimeoutError. Pretty common utility.
  covered: [purpose, in-time, rejects, aborts]
  depth: []
  errors:
  - The error it throws is a DOMException named TimeoutError.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    try { return await Promise.race([task(controller.signal), alarm]); } finally { clearTimeout(timer); }
    reject(error); controller.abort(error);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It is an async function with two parameters. It creates a promise and has a try block with a finally.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    An AbortController is created and an Error message is put together. Whatever happens, the timer is cancelled at the end.
  covered: [clears]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gives an async job a deadline. With ms = 500, a job taking 100 hands back its value without waiting out the rest, and one taking 900 gets you an error plus an abort signal sent to the job. That doesn't kill it though: if it isn't listening, it carries on.
  covered: [purpose, in-time, rejects, aborts]
  depth: [cooperative]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Adds a timeout to an async task. When the deadline passes, it starts the task one more time before giving up. A task that's fast enough has its value returned.
  covered: [purpose, in-time]
  depth: []
  errors:
  - When the deadline passes, it starts the task one more time before giving up.
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Обмежує час виконання асинхронної задачі. Якщо вона не встигла, виклик завершується помилкою. Усі зміни, які задача встигла зробити, при цьому відкочуються.
  covered: [purpose, rejects]
  depth: []
  errors:
  - Усі зміни, які задача встигла зробити, при цьому відкочуються.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    If the task finishes in time, the call rejects with an error. It's a timeout wrapper for async work, and the timer always gets cleared.
  covered: [purpose, clears]
  depth: []
  errors:
  - If the task finishes in time, the call rejects with an error.
  clarity: good
