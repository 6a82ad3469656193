snippet: top-words-heap
tag: sorting
normal:
  weak: >-
    It splits up a review. It gives you the k commonest words.
  regular: >-
    It gives you the k commonest words of a text. They come out with the most frequent first.
    A priority queue holds at most k words, dropping the lowest-ranked one each time it overflows.
  good: >-
    It gives you the k commonest words of a text. They come out with the most frequent first.
    A priority queue holds at most k words, dropping the lowest-ranked one each time it overflows.
    Words that occur equally often are put in alphabetical order. If there are fewer than k
    different words, you get all of them.
  perfect: >-
    It gives you the k commonest words of a text. They come out with the most frequent first.
    A priority queue holds at most k words, dropping the lowest-ranked one each time it overflows.
    Words that occur equally often are put in alphabetical order. If there are fewer than k
    different words, you get all of them. The small heap makes the time n log k. Sorting every
    word would be simpler, but it is more work when k is small.
hardcore:
  weak: >-
    It tokenises a string. It returns the k words with the highest frequency.
  regular: >-
    It returns the k words with the highest frequency in the text. The list is in descending
    order of frequency. Ties in count are broken alphabetically.
  good: >-
    It returns the k words with the highest frequency in the text. The list is in descending
    order of frequency. Ties in count are broken alphabetically. A min-heap retains only k words
    by polling the lowest-ranked whenever it exceeds k. For n words that takes O(n log k) time.
  perfect: >-
    It returns the k words with the highest frequency in the text. The list is in descending
    order of frequency. Ties in count are broken alphabetically. That makes the comparison a
    total order, so the map's iteration order cannot affect the result. A min-heap retains only
    k words by polling the lowest-ranked whenever it exceeds k, so it always holds the best
    k seen so far. For n words that takes O(n log k) time. With "b a" and k = 5 there are too
    few distinct words, and both are returned, "a" first. A full sort is simpler but does more
    work when k is small.
