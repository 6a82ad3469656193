snippet: build-step-waves
normal:
  weak: >-
    It has a few dictionaries about steps. At the end it raises a ValueError if there is a cycle.
  regular: >-
    This works out an order for the steps in which nothing comes before the things it needs.
    For every step it keeps a count of the dependencies still outstanding. Circular dependencies
    make it raise a ValueError.
  good: >-
    This works out an order for the steps in which nothing comes before the things it needs.
    For every step it keeps a count of the dependencies still outstanding. Once the last of
    them is placed, the step is ready. The output is a list of stages, and the steps of one
    stage could run side by side. Circular dependencies make it raise a ValueError. It is Kahn's
    topological sort done a level at a time. With no steps you just get an empty list.
  perfect: >-
    This works out an order for the steps in which nothing comes before the things it needs.
    For every step it keeps a count of the dependencies still outstanding. Once the last of
    them is placed, the step is ready. The output is a list of stages, and the steps of one
    stage could run side by side. Each stage is in alphabetical order. Circular dependencies
    make it raise a ValueError. Depending on a step that was never defined raises the same error.
    It is Kahn's topological sort done a level at a time. The time is O(V log V + E), with the
    log coming from sorting. With no steps you just get an empty list.
hardcore:
  weak: >-
    It builds some maps and loops over them. A cycle ends in a ValueError.
  regular: >-
    It computes a topological order, placing each step after all its dependencies. waiting holds
    each step's number of unmet dependencies. If the dependencies contain a cycle, it raises
    ValueError.
  good: >-
    It computes a topological order, placing each step after all its dependencies. waiting holds
    each step's number of unmet dependencies. A step is made ready when placing its final dependency
    takes that number to zero. The result is a list of stages whose members can run in parallel.
    If the dependencies contain a cycle, it raises ValueError. This is a level-by-level Kahn's
    algorithm. For V steps and E dependencies it runs in O(V log V + E).
  perfect: >-
    It computes a topological order, placing each step after all its dependencies. waiting holds
    each step's number of unmet dependencies. A step is made ready when placing its final dependency
    takes that number to zero. The result is a list of stages whose members can run in parallel.
    Each stage is sorted lexicographically by name. If the dependencies contain a cycle, it
    raises ValueError. This is a level-by-level Kahn's algorithm. For V steps and E dependencies
    it runs in O(V log V + E). The input {} returns []. The input {"app": {"lib"}} also raises
    ValueError, because "lib" is undefined. A counter hits zero only once, so no step can be
    placed twice.
