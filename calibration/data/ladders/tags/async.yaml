snippet: promise-timeout-abort
tag: async
normal:
  weak: >-
    It makes a controller and an error. When the task is quick enough, you get its result.
  regular: >-
    It runs an async task but only waits a limited time for it. When the task is quick enough,
    you get its result.
  good: >-
    It runs an async task but only waits a limited time for it. The task and the timer start
    together and are raced. When the task is quick enough, you get its result. If the deadline
    comes first, the returned promise rejects with an error.
  perfect: >-
    It runs an async task but only waits a limited time for it. The task and the timer start
    together and are raced. When the task is quick enough, you get its result. If the deadline
    comes first, the returned promise rejects with an error. The task is then signalled to abort,
    although one that ignores the signal carries on unseen. The await matters because it holds
    the finally block back until the race is settled. The built-in AbortSignal.timeout would
    give you a signal that aborts after a delay without this code.
hardcore:
  weak: >-
    It creates an AbortController. A task that resolves in time has its value returned.
  regular: >-
    It runs an asynchronous task under a deadline of ms milliseconds. It suspends at the race,
    and a task that resolves in time has its value returned. If the timer fires first, the call
    rejects with an Error.
  good: >-
    It runs an asynchronous task under a deadline of ms milliseconds. The timer and the task
    both start synchronously, and a task that resolves in time has its value returned. If the
    timer fires first, the call rejects with an Error. Because of the await, the finally block
    runs only after the race has settled. The task has to observe the abort signal, or it goes
    on running past the timeout.
  perfect: >-
    It runs an asynchronous task under a deadline of ms milliseconds. The timer and the task
    both start synchronously, and a task that resolves in time has its value returned. If the
    timer fires first, the call rejects with an Error. With ms = 100 and a reply at 150, it
    rejects at 100 and the late value is ignored, as the race settles only once. Because of
    the await, the finally block runs only after the race has settled. It always clears the
    timer, so none is left pending. The task has to observe the abort signal, or it goes on
    running past the timeout. Synchronous code that blocks the event loop cannot be interrupted
    by the timer. AbortSignal.timeout is the built-in way to obtain a signal that aborts after
    a delay.
