# Answers and labels are model-written.
snippet: two-colour-conflicts
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Divides the vertices into two teams with no edge inside a team. It walks the graph depth first using a stack.
  covered: [purpose]
  depth: []
  errors:
  - |-
    It walks the graph depth first using a stack.
- id: a2
  lang: en
  kind: wrong
  text: |-
    It is a BFS with a queue. An uncoloured neighbour gets the same colour as the current node.
  covered: [bfs]
  depth: []
  errors:
  - |-
    An uncoloured neighbour gets the same colour as the current node.
- id: a3
  lang: en
  kind: wrong
  text: |-
    It gives nullopt as soon as two neighbours have different shifts. The outer loop starts again from each unvisited node so separate components are handled.
  covered: [components]
  depth: []
  errors:
  - |-
    It gives nullopt as soon as two neighbours have different shifts.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Если у соседей совпал цвет, возвращается nullopt. Обход запускается только из вершины 0, остальные компоненты остаются непокрашенными.
  covered: [conflict]
  depth: []
  errors:
  - |-
    Обход запускается только из вершины 0, остальные компоненты остаются непокрашенными.
- id: a5
  lang: en
  kind: wrong
  text: |-
    each new neighbor gets the other shift. a cycle with even length makes it fail. lonely nodes stay at -1
  covered: [opposite]
  depth: []
  errors:
  - |-
    a cycle with even length makes it fail.
  - |-
    lonely nodes stay at -1
- id: a6
  lang: en
  kind: wrong
  text: |-
    Two-colours a graph so that adjacent nodes always differ. Both shifts end up with the same number of people.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Both shifts end up with the same number of people.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Граф обходиться в ширину через чергу. У результаті для кожної вершини записано, за скільки кроків вона від стартової.
  covered: [bfs]
  depth: []
  errors:
  - |-
    У результаті для кожної вершини записано, за скільки кроків вона від стартової.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Nodes are first sorted by how many clashes they have. The traversal is O(V+E).
  covered: []
  depth: [time]
  errors:
  - |-
    Nodes are first sorted by how many clashes they have.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Делит вершины на две доли, чтобы соседи были в разных. При конфликте откатывается и пробует для стартовой вершины другой цвет.
  covered: [purpose]
  depth: []
  errors:
  - |-
    При конфликте откатывается и пробует для стартовой вершины другой цвет.
- id: a10
  lang: en
  kind: weak
  text: |-
    The two groups don't have to be equal in size. The input is adjacency lists rather than a matrix, and it isn't modified.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    A queue-driven BFS hands every fresh neighbour the other colour and bails out with nullopt when neighbours match. It won't tell you which edge was the problem.
  covered: [bfs, opposite, conflict]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Having a cycle is not enough to make it fail. A square is fine, an odd one like a triangle is not.
  covered: []
  depth: [odd-cycle]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Отдельного visited нет, его роль играет -1 в shift. Для пустого графа вернётся пустой вектор, а не nullopt.
  covered: []
  depth: [sentinel]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    it doesnt stop after the first component, every node not yet seen starts a new search. node 0 always gets shift 0
  covered: [components]
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a vector of vectors of ints and returns an optional. There are three nested loops.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    The shift vector and a seed variable are used in the loops, along with the neighbours. If two connected nodes end up with the same value it returns nullopt.
  covered: [conflict]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Divides the nodes into two teams with no edge inside a team, and the teams needn't be the same size. A fresh neighbour always gets whichever side the current node isn't on. Islands aren't missed, each gets its own start. A ring of six works, a ring of five doesn't.
  covered: [purpose, opposite, components]
  depth: [odd-cycle]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Проверяет граф на двудольность и раскрашивает его в два цвета обходом в ширину. Если у двух соседей цвет совпал, бросается исключение.
  covered: [purpose, bfs]
  depth: []
  errors:
  - Если у двух соседей цвет совпал, бросается исключение.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Two-colours a graph so that neighbours differ. Anything with no path to node 0 never gets a colour. On a clash it returns an empty optional.
  covered: [purpose, conflict]
  depth: []
  errors:
  - Anything with no path to node 0 never gets a colour.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    If two neighbours land in different groups, it returns no result. It's a bipartite check that assigns two sides using BFS.
  covered: [purpose, bfs]
  depth: []
  errors:
  - If two neighbours land in different groups, it returns no result.
  clarity: good
