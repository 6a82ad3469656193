snippet: prefix-sum-ranges
normal:
  weak: >-
    A class that holds some numbers. It throws when the range is backwards or out of bounds.
  regular: >-
    The class tells you the sum of any range of the values. Its constructor works out all the
    running totals in advance. A range that is backwards or out of bounds throws an exception.
  good: >-
    The class tells you the sum of any range of the values. Its constructor works out all the
    running totals in advance. To answer, it takes the difference between two of those totals.
    A range that is backwards or out of bounds throws an exception. After the set-up, every
    query is constant time. A range with the same start and end sums to zero.
  perfect: >-
    The class tells you the sum of any range of the values. Its constructor works out all the
    running totals in advance. To answer, it takes the difference between two of those totals.
    The start index is part of the range, but the end index is not. A range that is backwards
    or out of bounds throws an exception. After the set-up, every query is constant time. A
    range with the same start and end sums to zero. The table begins with a zero, so ranges
    from the very start need no special handling. If the values had to be updated, a Fenwick
    tree would be a better fit.
hardcore:
  weak: >-
    It wraps a vector. A reversed or out-of-bounds range throws std::out_of_range.
  regular: >-
    Series answers range-sum queries over a fixed sequence. The constructor precomputes the
    prefix sums. A reversed or out-of-bounds range throws std::out_of_range.
  good: >-
    Series answers range-sum queries over a fixed sequence. The constructor precomputes the
    prefix sums. A query is the stored total at to minus the stored total at from. A reversed
    or out-of-bounds range throws std::out_of_range. After construction each query is O(1).
    The empty range between(1, 1) returns 0.
  perfect: >-
    Series answers range-sum queries over a fixed sequence. The constructor precomputes the
    prefix sums. A query is the stored total at to minus the stored total at from. The range
    is half-open, including from and excluding to. A reversed or out-of-bounds range throws
    std::out_of_range. After construction each query is O(1). The empty range between(1, 1)
    returns 0. The sentinel zero at the front removes the special case for ranges starting at
    index 0. Mutable values would call for a Fenwick or segment tree. The totals are 64-bit
    long long, so adding many large ints does not overflow.
