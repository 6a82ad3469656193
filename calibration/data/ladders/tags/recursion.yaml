snippet: deep-equality
tag: recursion
normal:
  weak: >-
    It returns a boolean. Two dates are compared by their time.
  regular: >-
    It tests whether two values are equal all the way down. It calls itself to compare the values
    stored under each key.
  good: >-
    It tests whether two values are equal all the way down. It calls itself to compare the values
    stored under each key, and all of them must agree. The descent ends at once with true when
    the two values are identical. Dates also end it, being compared by their timestamps.
  perfect: >-
    It tests whether two values are equal all the way down. It calls itself to compare the values
    stored under each key, and all of them must agree. The descent ends at once with true when
    the two values are identical. That test counts NaN as equal to NaN. Different primitives
    end it with false. Dates also end it, being compared by their timestamps. The time is linear
    in the number of nested values. Objects that contain themselves could make it recurse until
    the stack overflows.
hardcore:
  weak: >-
    It uses Object.keys. Two Dates are compared by getTime, their timestamp.
  regular: >-
    It decides deep structural equality of two values. It recurses on a[key] and b[key] for
    each key. The base case returns true immediately for identical values.
  good: >-
    It decides deep structural equality of two values. It recurses on a[key] and b[key] for
    each key, and every result must be true. The base case returns true immediately for identical
    values. Two Dates are compared by getTime, their timestamp. It makes one call per nested
    value, so O(n) time in all.
  perfect: >-
    It decides deep structural equality of two values. It recurses on a[key] and b[key] for
    each key, and every result must be true. The base case returns true immediately for identical
    values. Since that uses Object.is, agree(NaN, NaN) is true. Two Dates are compared by getTime,
    their timestamp. It makes one call per nested value, so O(n) time in all. Each call decides
    equality for a strictly shallower pair, which is why it terminates. That requires acyclic
    inputs, as two cyclic objects would recurse until the stack overflows.
