snippet: result-chaining
tag: error-handling
normal:
  weak: >-
    It has a few generic helpers. readPort only lets through whole numbers from 1 to 65535.
  regular: >-
    Failures are returned as ordinary values here instead of being thrown. attempt catches an
    exception and turns it into a failed result. readPort only lets through whole numbers from
    1 to 65535.
  good: >-
    Failures are returned as ordinary values here instead of being thrown. attempt catches an
    exception and turns it into a failed result. pipe only runs the next step if the one before
    succeeded, and otherwise hands the failure on. readPort only lets through whole numbers
    from 1 to 65535. An empty string comes back as the "syntax" error.
  perfect: >-
    Failures are returned as ordinary values here instead of being thrown. attempt catches an
    exception and turns it into a failed result. pipe only runs the next step if the one before
    succeeded, and otherwise hands the failure on. Each use of pipe costs only constant extra
    time. readPort only lets through whole numbers from 1 to 65535, and other valid JSON gives
    the "range" error. An empty string comes back as the "syntax" error. The original exception
    is thrown away, and keeping it would preserve the details of what went wrong.
hardcore:
  weak: >-
    It defines a Box type. readPort accepts only integers between 1 and 65535.
  regular: >-
    Failures are modelled as returned values, not as exceptions. attempt catches whatever run
    throws and converts it to a failure with ok set to false. readPort accepts only integers
    between 1 and 65535.
  good: >-
    Failures are modelled as returned values, not as exceptions. attempt catches whatever run
    throws and converts it to a failure with ok set to false. pipe invokes next only on success
    and propagates a failure unchanged. Each pipe adds O(1) overhead. readPort accepts only
    integers between 1 and 65535.
  perfect: >-
    Failures are modelled as returned values, not as exceptions. attempt catches whatever run
    throws and converts it to a failure with ok set to false. pipe invokes next only on success
    and propagates a failure unchanged. Each pipe adds O(1) overhead. readPort accepts only
    integers between 1 and 65535, and is guaranteed never to throw. For the input "", JSON.parse
    throws and the result is the "syntax" error. The caught exception is discarded, and storing
    it would preserve its details. run must be synchronous, because a rejected promise would
    escape the catch.
