# Answers and labels are model-written.
snippet: flat-rows-to-tree
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    makes a tree out of db rows, like for a menu
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Takes a flat list where each row points at its parent through owner and nests them. What you get back is the rows that have no owner, with their children under `below`. Within each level the smaller rank comes first.
  covered: [purpose, roots, ordered]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    first it copies the array and every row with spread so the originals stay as they are and puts them in a Map by id then second loop gets the owner from that map and pushes the entry somewhere the ?? part i dont fully get
  covered: [index, copies]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Из плоского списка строит дерево. Сначала все узлы складываются в Map по id, потом по ней находится родитель каждого. Если родителя с таким id нет, узел уходит на верхний уровень. Рекурсии тут нет.
  covered: [purpose, index]
  depth: [orphan]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Adjacency list -> forest.
    1. sort by rank ascending; a Map keeps insertion order so siblings end up sorted as well
    2. create all the nodes, keyed by id
    3. look up each node's parent in that map and append; parentless ones go in the returned array
    Because linking is a separate step it doesn't matter if a child is listed before its parent. O(n log n), all from the sort.
  covered: [purpose, index, roots, ordered]
  depth: [sort-dominates, two-passes]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    function converts list with parent ids to hierarchy and return top elements, whose owner is null. it not mutates what you passed. i see two problem, if two rows has same id one is lost because map overwrite it, and if rows point on each other in circle they will not appear in result at all
  covered: [purpose, roots, copies]
  depth: [cycle, unique-ids]
  errors: []
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    assemble turns parent-linked rows into a nested forest without modifying the input. It sorts a copy by rank, so the children of every node come out lowest rank first. One pass creates a node per row in an id-keyed Map, and a second uses the Map to find each node's parent and attach it, so parents needn't precede their children. Nodes with a null owner form the returned top level.

    A dangling owner id also makes a root. Rows that own each other are silently lost, as no root leads to them. The sort dominates the cost at O(n log n).
  covered: [purpose, index, roots, ordered, copies]
  depth: [sort-dominates, orphan, cycle, two-passes]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Builds a hierarchy from flat rows, with children in increasing rank order. It calls itself on each child to fill in the deeper levels. If a row's owner isn't in the list, that row gets thrown away.
  covered: [purpose, ordered]
  depth: []
  errors:
  - It calls itself on each child to fill in the deeper levels.
  - If a row's owner isn't in the list, that row gets thrown away.
  clarity: good
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Перетворює плаский список на дерево, батька шукає в мапі за id. Повертає масив кореневих вузлів, тобто тих, що без батька. rank тут означає глибину, на якій вузол опиниться в дереві.
  covered: [purpose, index, roots]
  depth: []
  errors:
  - rank тут означає глибину, на якій вузол опиниться в дереві.
  clarity: good
- id: a10
  lang: en
  kind: wrong
  text: |-
    nests rows under their parents using a map of ids to look the parent up an owner of 0 always counts as no owner since its falsy
  covered: [purpose, index]
  depth: []
  errors:
  - an owner of 0 always counts as no owner since its falsy
  clarity: average
- id: a11
  lang: en
  kind: wrong
  text: |-
    Turns the rows into a tree and returns the nodes that have no parent. Higher ranks are placed ahead of lower ones. Because of the sorting it's n log n.
  covered: [purpose, roots]
  depth: [sort-dominates]
  errors:
  - Higher ranks are placed ahead of lower ones.
  clarity: good
- id: a12
  lang: ru
  kind: offtopic
  text: |-
    Это поиск кратчайшего пути обходом в ширину. Вершины кладутся в очередь, а посещённые отмечаются во множестве. Если до цели не добраться, возвращается -1.
  covered: []
  depth: []
  errors:
  - Это поиск кратчайшего пути обходом в ширину.
  - Вершины кладутся в очередь, а посещённые отмечаются во множестве.
  - Если до цели не добраться, возвращается -1.
  clarity: good
- id: b1
  lang: uk
  kind: weak
  text: |-
    Функція приймає масив рядків і повертає інший масив. У ній є два цикли.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Turns flat records into a parent/child hierarchy. There's a Map in there and rank matters somehow. The ones without an owner are what's returned at the top level.
  covered: [purpose, roots]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    Nests flat records under their owners, with no recursion at all. Among children of one node, rank 2 comes ahead of rank 7, and what you passed in is left as it was. Pointing at an owner that isn't there doesn't fail, that row just ends up top level.
  covered: [purpose, ordered, copies]
  depth: [orphan]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Makes a tree out of a flat list, looking parents up in a map keyed by id. Children of the same node are arranged by how many descendants they have.
  covered: [purpose, index]
  depth: []
  errors:
  - Children of the same node are arranged by how many descendants they have.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    To fill in each deeper layer, assemble invokes assemble again on the children. The point is to get a hierarchy from flat rows. The original data isn't mutated.
  covered: [purpose, copies]
  depth: []
  errors:
  - To fill in each deeper layer, assemble invokes assemble again on the children.
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    It finds the shortest path between two nodes with breadth-first search. A queue holds the frontier and a visited set prevents going in circles.
  covered: []
  depth: []
  errors:
  - It finds the shortest path between two nodes with breadth-first search.
  - A queue holds the frontier and a visited set prevents going in circles.
  clarity: good
