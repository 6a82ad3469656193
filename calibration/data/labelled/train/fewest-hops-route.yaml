# Answers and labels are model-written.
snippet: fewest-hops-route
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    something about transit stops and links between them, has a few loops and a map, returns a slice of strings
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    BFS for the shortest way from one station to another, counted in number of stops. No way to get there = nil. It doesn't know about travel times.
  covered: [purpose, breadth, unreachable]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    via remembers for each node who we came from and if a node is already in there we dont add it again then at the end it goes from to back to from along via and flips the slice
  covered: [visited, parents, rebuild]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Кратчайший путь в невзвешенном графе, обычный обход в ширину с очередью. Уже виденные вершины повторно не добавляем, поэтому на циклах не зависнет.
  covered: [purpose, breadth, visited]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Finds the connection with the least hops. It spreads out from the start level by level using a FIFO, noting for each newly found stop which one led to it. It quits early when the goal reaches the head of the queue. Those notes are followed back from the goal. That gives the path the wrong way round, so the last loop reverses it. With weights on the edges you'd want Dijkstra.
  covered: [purpose, breadth, parents, rebuild]
  depth: [dijkstra]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Пошук у ширину, повертає маршрут із найменшою кількістю переїздів. Кожна зупинка потрапляє в чергу щонайбільше раз, звідси O(V+E). Не дісталися до цілі — nil. Якщо from і to збігаються, у відповіді буде одна ця зупинка.
  covered: [purpose, breadth, visited, unreachable]
  depth: [cost, same]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Route returns a minimum-hop path between two stops, both included. It runs a breadth-first search off a queue. The via map stores each stop's discoverer and doubles as the visited set, so nothing is enqueued twice. If the queue drains without meeting the target, the result is nil. Otherwise it follows predecessors from the target to the origin and reverses that list.

    Time is O(V+E), with O(V) additional space. Route(g, "x", "x") gives ["x"]. Edges are directed: x to y does not imply y to x. If edges had lengths, you would need Dijkstra instead.
  covered: [purpose, breadth, visited, parents, rebuild, unreachable]
  depth: [cost, same, directed, dijkstra, space]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Shortest path by breadth-first search. via holds how many hops each stop is from the start. You get nil if the two aren't connected.
  covered: [purpose, breadth, unreachable]
  depth: []
  errors:
  - via holds how many hops each stop is from the start.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it search the most short route. for every stop is saved previous stop. new stops is pushed in the front of queue so it go deep first. in the end stops are sorted by name
  covered: [purpose, parents]
  depth: []
  errors:
  - new stops is pushed in the front of queue so it go deep first
  - in the end stops are sorted by name
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    BFS, в via пишем, откуда пришли в вершину. Потом по этим ссылкам идём от конца к началу и разворачиваем. Если пути нет, возвращается кусок маршрута до ближайшей достижимой остановки.
  covered: [breadth, parents, rebuild]
  depth: []
  errors:
  - Если пути нет, возвращается кусок маршрута до ближайшей достижимой остановки.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Before searching, it adds the reverse of every link to the map. It then looks for the path with the fewest edges, never revisiting a stop. The answer is assembled backwards from the end and turned around.
  covered: [purpose, visited, rebuild]
  depth: []
  errors:
  - Before searching, it adds the reverse of every link to the map.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This function orders tasks so that each one comes after its prerequisites. It computes the in-degree of every node and starts from those with zero. If a cycle is found it returns an error.
  covered: []
  depth: []
  errors:
  - This function orders tasks so that each one comes after its prerequisites.
  - It computes the in-degree of every node and starts from those with zero.
  - If a cycle is found it returns an error.
  clarity: good
- id: b1
  lang: ru
  kind: weak
  text: |-
    Функция принимает словарь и две строки. Внутри несколько циклов, а возвращает она срез строк.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There's a queue and a map called via, which get updated in the loop. If there's no way to get to the target you get nil.
  covered: [unreachable]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gives the way from one stop to another with the least number of links, both ends included. It never looks at something three hops out before finishing everything two hops out. Loops can't trap it, as no stop is enqueued twice. An edge x to y doesn't let you travel y to x.
  covered: [purpose, breadth, visited]
  depth: [directed]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Shortest path between two stops via BFS. When no path exists, the result is a slice containing just the starting stop.
  covered: [purpose, breadth]
  depth: []
  errors:
  - When no path exists, the result is a slice containing just the starting stop.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Finds the path with the fewest hops. Even after it gets to the goal it carries on until every reachable stop has been processed. via remembers which stop led to each one.
  covered: [purpose, parents]
  depth: []
  errors:
  - Even after it gets to the goal it carries on until every reachable stop has been processed.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    The route is traced forwards from the start and then reversed. The function finds a shortest route, skipping stops it has already seen, and gives nil if there isn't one.
  covered: [purpose, visited, unreachable]
  depth: []
  errors:
  - The route is traced forwards from the start and then reversed.
  clarity: good
