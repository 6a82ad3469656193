snippet: once-wrapper
normal:
  weak: >-
    A function that gives you another function, not sure what for. It hands the arguments and
    this on to fn, I think, and fn runs on every call.
  regular: >-
    It wraps fn so that fn is only ever run one time. Calling the wrapper again just gives back
    the result stored from the first call.
  good: >-
    It wraps fn so that fn is only ever run one time. Calling the wrapper again just gives back
    the result stored from the first call. The done flag and that result survive between calls
    because the wrapper closes over them. Those repeat calls take constant time. If fn throws
    the first time, it will be tried again on the next call.
  perfect: >-
    It wraps fn so that fn is only ever run one time. Calling the wrapper again just gives back
    the result stored from the first call. The done flag and that result survive between calls
    because the wrapper closes over them. The caller's arguments and this are forwarded to fn.
    Repeat calls take constant time. If fn throws the first time, it will be tried again on
    the next call. It is a form of lazy initialisation, since nothing is computed until somebody
    first asks. If different arguments should give different results, you would memoise by argument
    instead.
hardcore:
  weak: >-
    It returns some kind of wrapper. apply forwards this and the arguments, and fn is invoked
    on every call.
  regular: >-
    It returns a wrapper that lets fn execute only once. Every subsequent call returns the cached
    result of that first call.
  good: >-
    It returns a wrapper that lets fn execute only once. Every subsequent call returns the cached
    result of that first call. done and value are captured in a closure, so they persist across
    calls. A subsequent call is O(1). With fn = () => { throw new Error("x") }, done stays false
    and the second call runs fn again.
  perfect: >-
    It returns a wrapper that lets fn execute only once. Every subsequent call returns the cached
    result of that first call. done and value are captured in a closure, so they persist across
    calls. apply forwards the wrapper's this and arguments to fn. A subsequent call is O(1).
    With fn = () => { throw new Error("x") }, done stays false and the second call runs fn again.
    This is lazy initialisation, deferring the work to the first call. When results must vary
    with the input, memoising per argument is the right tool. The cached value cannot be garbage-collected
    while the wrapper is still reachable.
