snippet: lazy-batches
tag: loops
normal:
  weak: >-
    It takes a source and a size. It stops once the source has run out of items.
  regular: >-
    It goes through an iterable and cuts it into consecutive lists of the given size. It stops
    once the source has run out of items.
  good: >-
    It goes through an iterable and cuts it into consecutive lists of the given size. Each pass
    makes one batch, and only when the caller asks for it. All the slices are taken from the
    same iterator, so each picks up where the last one ended. It stops once the source has run
    out of items.
  perfect: >-
    It goes through an iterable and cuts it into consecutive lists of the given size. Each pass
    makes one batch, and only when the caller asks for it. All the slices are taken from the
    same iterator, so each picks up where the last one ended. It stops once the source has run
    out of items. The final batch can be short, and an empty source gives none. Getting all
    the batches takes time linear in the number of items. Recent Python has itertools.batched
    for the same job.
hardcore:
  weak: >-
    It checks a size first. The loop terminates when the source is exhausted.
  regular: >-
    It partitions an iterable into consecutive lists of size items. The loop terminates when
    the source is exhausted and islice returns nothing.
  good: >-
    It partitions an iterable into consecutive lists of size items. It is a lazy generator that
    yields one batch per iteration. The loop terminates when the source is exhausted and islice
    returns nothing. Each of the n items is read once, so consuming everything is O(n).
  perfect: >-
    It partitions an iterable into consecutive lists of size items. It is a lazy generator that
    yields one batch per iteration. Every islice draws on the same iterator, so each resumes
    exactly where the previous one stopped. Before each iteration, every item consumed so far
    has been yielded once, in order. The loop terminates when the source is exhausted and islice
    returns nothing. For [1, 2, 3] and size 2 it yields [1, 2], then [3]. Each of the n items
    is read once, so consuming everything is O(n). itertools.batched is the standard equivalent
    from Python 3.12.
