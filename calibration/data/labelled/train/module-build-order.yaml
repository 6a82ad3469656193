# Answers and labels are model-written.
snippet: module-build-order
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    visit keeps calling itself on each thing in the needs list and going deeper, in the end you get some list of strings
  covered: [recursive]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Toposort. Given a target it tells you what to build in which order so the prerequisites are always ready. If A needs B and B needs A you get an IllegalStateException.
  covered: [purpose, cycle]
  depth: [topological]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if name is in done already we just return so no repeats then it recurses into all the children and only when thats over the name gets added to done and plan copies done to a list
  covered: [recursive, post-order, once]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Строит порядок сборки, зависимости идут раньше того, кому они нужны. Обход в глубину через рекурсию. На цикле кидает исключение и печатает путь в его сообщении. Саму мапу needs не меняет.
  covered: [purpose, recursive, cycle]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Works out a build sequence for one module, deps first, by DFS. Two sets are used. path is the chain we are currently inside, and running into it again means a loop, which throws. done stops a library shared by two modules from being listed twice. Names the map has never heard of are taken as leaves. Modules the target doesn't depend on aren't included.
  covered: [purpose, recursive, once, cycle]
  depth: [unknown]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Топологічне сортування: повертає ціль і все потрібне для неї в такому порядку, в якому це можна збирати. Рекурсивно спускаємось у залежності, а сам модуль дописуємо вже після них. Оброблені вдруге не чіпаємо. Складність O(V+E). На дуже довгому ланцюжку можна зловити StackOverflowError.
  covered: [purpose, recursive, post-order, once]
  depth: [topological, cost, stack]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    plan returns the target plus everything it transitively requires, arranged so that each module follows its prerequisites: a topological sort. It is a recursive depth-first traversal that emits a module on the way out, once all its children are handled. Modules already emitted are not entered again, so a diamond causes no duplicates. Reaching a module that is still on the current path proves a cycle and raises IllegalStateException.

    The cost is O(V+E). A name absent from the map, say "foo", just counts as needing nothing. Thousands of chained modules could blow the stack; Kahn's in-degree method does the job iteratively.
  covered: [purpose, recursive, post-order, once, cycle]
  depth: [cost, topological, unknown, kahn, stack]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Recursive DFS over a dependency map. The list begins with the target and its requirements follow. Nothing is listed twice since finished nodes are skipped. Circular references raise an exception.
  covered: [recursive, cycle, once]
  depth: []
  errors:
  - The list begins with the target and its requirements follow.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Gives order for compile modules, dependencies before. Module is added in result after all his childs are visited. If two different modules need same library it throw IllegalStateException.
  covered: [purpose, post-order]
  depth: []
  errors:
  - If two different modules need same library it throw IllegalStateException.
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Topological ordering of what a target needs, so it can be built bottom up. visit recurses through the deps and throws on a cycle. done is kept between calls to plan, so a second call returns only the new modules. Siblings are visited alphabetically.
  covered: [purpose, recursive, cycle]
  depth: [topological]
  errors:
  - done is kept between calls to plan, so a second call returns only the new modules.
  - Siblings are visited alphabetically.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    выдает в каком порядке собирать модули чтобы зависимости шли первыми, уже готовые пропускает. в path копятся все когда-либо посещенные вершины, оттуда ничего не удаляется
  covered: [purpose, once]
  depth: []
  errors:
  - в path копятся все когда-либо посещенные вершины, оттуда ничего не удаляется
  clarity: average
- id: a12
  lang: en
  kind: salad
  text: |-
    It uses recursion, a graph, sets, a map, dependencies, exceptions and also time complexity and edge cases.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    The class stores a map from strings to lists. It has two methods, and one of them returns a list.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There are two sets, path and done, and an exception somewhere in the middle. visit calls itself on each dependency, going all the way down.
  covered: [recursive]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: uk
  kind: good
  text: |-
    Будує порядок збирання, де жоден модуль не стоїть раніше за свої залежності. Якщо двом модулям потрібна та сама бібліотека, це не помилка, і двічі вона в список не потрапить. А от коли A потребує B, а B потребує A, буде виняток.
  covered: [purpose, once, cycle]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Works out a build order with prerequisites first, using recursive DFS. If the modules depend on each other in a loop, plan returns an empty list.
  covered: [purpose, recursive]
  depth: []
  errors:
  - If the modules depend on each other in a loop, plan returns an empty list.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Modules that the target doesn't need at all end up in the list too. The point is to order things so dependencies get built before whatever uses them. Cycles throw.
  covered: [purpose, cycle]
  depth: []
  errors:
  - Modules that the target doesn't need at all end up in the list too.
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    It compares the version ranges of packages and picks the newest release that satisfies them all. The chosen versions are written to a lock file. Dependency management is hard.
  covered: []
  depth: []
  errors:
  - It compares the version ranges of packages and picks the newest release that satisfies them all.
  - The chosen versions are written to a lock file.
  clarity: good
