snippet: split-cents-evenly
normal:
  weak: >-
    It does some maths for billing. It throws if people is zero or less.
  regular: >-
    It shares a sum of money between several people as equally as it can. You get back an array
    with each person's share. If the number of people is zero or negative, it throws an exception.
  good: >-
    It shares a sum of money between several people as equally as it can. The cents that are
    left over are handed out one at a time to the people at the front. You get back an array
    with each person's share. If the number of people is zero or negative, it throws an exception.
    The time is linear in the number of people. Working in integer cents means there are no
    floating-point rounding problems.
  perfect: >-
    It shares a sum of money between several people as equally as it can. Everyone first gets
    the amount divided by the head count, rounded down. The cents that are left over are handed
    out one at a time to the people at the front. You get back an array with each person's share.
    If the number of people is zero or negative, it throws an exception. The time is linear
    in the number of people. With 2 cents and 3 people, the first two get a cent and the third
    gets nothing. Negative amounts are split properly too, so -5 between two is -2 and -3. Working
    in integer cents means there are no floating-point rounding problems.
hardcore:
  weak: >-
    There is a division and a loop. It throws IllegalArgumentException unless people is positive.
  regular: >-
    It partitions an amount of cents among people as evenly as possible. The result is a long
    array with exactly one element per person. It throws IllegalArgumentException when people
    is zero or negative.
  good: >-
    It partitions an amount of cents among people as evenly as possible. The remainder is distributed
    one cent each to the lowest indexes. The result is a long array with exactly one element
    per person. It throws IllegalArgumentException when people is zero or negative. Filling
    the array is O(n) for n people. allocate(2, 3) returns [1, 1, 0].
  perfect: >-
    It partitions an amount of cents among people as evenly as possible. The base share is the
    floor of cents divided by people. The remainder is distributed one cent each to the lowest
    indexes. The result is a long array with exactly one element per person. It throws IllegalArgumentException
    when people is zero or negative. Filling the array is O(n) for n people. allocate(2, 3)
    returns [1, 1, 0]. Floor division also handles negative amounts, so allocate(-5, 2) returns
    [-2, -3]. Integer cents rule out floating-point rounding error. For every input the shares
    sum to exactly cents.
