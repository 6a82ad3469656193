snippet: fewest-hops-route
tag: graphs
normal:
  weak: >-
    It builds a list of strings. You get nil if the destination can't be reached.
  regular: >-
    It finds the route between two stops that takes the fewest hops. It does a breadth-first
    search with a queue. You get nil if the destination can't be reached.
  good: >-
    It finds the route between two stops that takes the fewest hops. It does a breadth-first
    search with a queue. Stops it has already seen are never queued a second time, so loops
    do no harm. It notes where each stop was reached from. You get nil if the destination can't
    be reached. The time is linear in the number of stops plus links.
  perfect: >-
    It finds the route between two stops that takes the fewest hops. It does a breadth-first
    search with a queue. Stops it has already seen are never queued a second time, so loops
    do no harm. It notes where each stop was reached from and follows those notes back to build
    the route. You get nil if the destination can't be reached. The time is linear in the number
    of stops plus links. The route from a stop to itself is just that one stop. Links only go
    one way, so being able to get there doesn't mean you can get back. If links had different
    costs, you would need Dijkstra's algorithm.
hardcore:
  weak: >-
    It returns a slice of names. An unreachable destination yields nil.
  regular: >-
    It finds a path with the minimum number of hops between two stops in an unweighted graph.
    It is a breadth-first search driven by a FIFO queue. An unreachable destination yields nil.
  good: >-
    It finds a path with the minimum number of hops between two stops in an unweighted graph.
    It is a breadth-first search driven by a FIFO queue. A stop that has already been seen is
    never enqueued again. An unreachable destination yields nil. With V stops and E links it
    takes O(V + E) time.
  perfect: >-
    It finds a path with the minimum number of hops between two stops in an unweighted graph.
    It is a breadth-first search driven by a FIFO queue. The queue is always ordered by distance,
    so the first way found to a stop is a shortest one. A stop that has already been seen is
    never enqueued again. An unreachable destination yields nil. With V stops and E links it
    takes O(V + E) time. The route from "x" to "x" is ["x"]. Edges are directed, so with only
    a link from "x" to "y" there is no route from "y" to "x". Weighted links would require Dijkstra's
    algorithm.
