snippet: second-largest-distinct
tag: arrays
normal:
  weak: >-
    It is a static method about bids. If there is no second value, you get an empty Optional.
  regular: >-
    It picks the second highest number out of the array of offers. Repeats of the highest number
    are ignored. If there is no second value, you get an empty Optional.
  good: >-
    It picks the second highest number out of the array of offers. It only reads the array,
    keeping the top two values as it goes. Repeats of the highest number are ignored. If there
    is no second value, you get an empty Optional. An empty array does not throw and just gives
    that empty result. One pass is enough, so the time is linear.
  perfect: >-
    It picks the second highest number out of the array of offers. It only reads the array,
    front to back, keeping the top two values as it goes, and a new maximum pushes the old one
    into second place. Repeats of the highest number are ignored. If there is no second value,
    you get an empty Optional. An empty array does not throw and just gives that empty result.
    It copes with negative numbers, so for -3 and -1 the answer is -3. One pass is enough, so
    the time is linear. You could sort the distinct values instead, but that would be slower.
hardcore:
  weak: >-
    It is a static method on some offers. Without a second value it returns Optional.empty().
  regular: >-
    It returns the second largest distinct element of an int array. Elements equal to the current
    maximum are skipped. Without a second value it returns Optional.empty().
  good: >-
    It returns the second largest distinct element of an int array. Elements equal to the current
    maximum are skipped. Without a second value it returns Optional.empty(). It reads each of
    the n elements once and copies nothing, so it takes O(n) time. The empty array [] gives
    an empty result and does not throw.
  perfect: >-
    It returns the second largest distinct element of an int array. After each element, a and
    b are the two highest distinct values of the prefix read so far, so b is always strictly
    below a once set. Elements equal to the current maximum are skipped. Without a second value
    it returns Optional.empty(). It reads each of the n elements once and never writes to the
    array, so it takes O(n) time. The empty array [] gives an empty result and does not throw.
    Negative values need no sentinel, and [-3, -1] gives -3. Sorting the distinct values would
    give the same answer more slowly.
