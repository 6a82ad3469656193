snippet: sorted-set-difference
normal:
  weak: >-
    It compares some lists. What comes out is sorted in ascending order, duplicates and all.
  regular: >-
    It finds which of the wanted names have not been installed yet. They are returned in ascending
    order.
  good: >-
    It finds which of the wanted names have not been installed yet. It starts by loading the
    installed names into a map that acts as a set. The missing names are returned in ascending
    order. The sort makes it n log n at worst. If nothing is missing, the result is nil.
  perfect: >-
    It finds which of the wanted names have not been installed yet. It starts by loading the
    installed names into a map that acts as a set. A name that is wanted twice appears just
    once in the output. The missing names are returned in ascending order. The sort makes it
    n log n at worst. If nothing is missing, the result is nil. Case matters, so the same name
    in capitals counts as a different one. If both lists came sorted, you could walk them with
    two pointers and skip the map.
hardcore:
  weak: >-
    Two loops and a map. The output is sorted ascending and keeps its duplicates.
  regular: >-
    It returns the set difference: the names in wanted that are absent from installed. The output
    is sorted in ascending byte order.
  good: >-
    It returns the set difference: the names in wanted that are absent from installed. The installed
    names are first inserted into a map that serves as a set. The output is sorted in ascending
    byte order. For n names the worst case is O(n log n). With wanted = [] nothing is appended
    and it returns nil.
  perfect: >-
    It returns the set difference: the names in wanted that are absent from installed. The installed
    names are first inserted into a map that serves as a set. Emitted names are marked too,
    so a duplicate in wanted is output only once. The output is sorted in ascending byte order.
    For n names the worst case is O(n log n). With wanted = [] nothing is appended and it returns
    nil. Comparison is case-sensitive, so "Curl" does not match "curl". Given two sorted inputs,
    a two-pointer merge could do without the map. The map costs O(n) additional space.
