snippet: cheapest-route-heap
normal:
  weak: >-
    There is a heap and some fees. It stops once the target comes off the heap.
  regular: >-
    It finds the cheapest total cost of getting from one node of a graph to another. At each
    step it takes the waiting node that is cheapest so far. It finishes as soon as the destination
    comes off the heap.
  good: >-
    It finds the cheapest total cost of getting from one node of a graph to another. At each
    step it takes the waiting node that is cheapest so far. A neighbour is only recorded and
    pushed if the new way to it is cheaper than the known one. It finishes as soon as the destination
    comes off the heap. This is Dijkstra's shortest-path algorithm. If the destination can't
    be reached, you get None.
  perfect: >-
    It finds the cheapest total cost of getting from one node of a graph to another. At each
    step it takes the waiting node that is cheapest so far. A neighbour is only recorded and
    pushed if the new way to it is cheaper than the known one. Stale entries left in the heap
    are ignored when they come up. It finishes as soon as the destination comes off the heap.
    This is Dijkstra's shortest-path algorithm. The running time is O(V + E log E). If the destination
    can't be reached, you get None. Going from a node to itself costs zero.
hardcore:
  weak: >-
    It searches with a heap. It returns when the target is popped.
  regular: >-
    It computes the minimum total edge weight of a path between two nodes in a directed graph.
    A min-heap always yields the pending node of least cost. The search returns as soon as the
    target is popped.
  good: >-
    It computes the minimum total edge weight of a path between two nodes in a directed graph.
    A min-heap always yields the pending node of least cost. A neighbour is updated and pushed
    only if the new cost is strictly lower than its best. The search returns as soon as the
    target is popped. This is Dijkstra's algorithm with a binary heap. With V nodes and E edges
    it takes O(V + E log E).
  perfect: >-
    It computes the minimum total edge weight of a path between two nodes in a directed graph.
    A min-heap always yields the pending node of least cost. A neighbour is updated and pushed
    only if the new cost is strictly lower than its best. A popped entry whose cost exceeds
    the node's best is stale and is skipped. The search returns as soon as the target is popped.
    This is Dijkstra's algorithm with a binary heap. With V nodes and E edges it takes O(V +
    E log E). For links = [[], []], there is no route from 0 to 1 and it returns None. With
    from = 0 and to = 0 the cost is Some(0). Correctness requires non-negative edge weights,
    which u32 guarantees.
