# Answers and labels are model-written.
snippet: build-step-waves
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    Topological sort of the steps. Instead of one flat order you get batches, and everything inside a batch could be run at the same time. Throws ValueError if things depend on each other in a circle.
  covered: [purpose, stages, cycle]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Works out an order for tasks so that prerequisites go first. waiting says how many prerequisites each task is still missing. As soon as one of them is done the task is moved to ready. Every round is sorted alphabetically before it's saved.
  covered: [purpose, counts, alphabetical]
  depth: []
  errors:
  - As soon as one of them is done the task is moved to ready.
  clarity: good
- id: a3
  lang: ru
  kind: weak
  text: |-
    раскладывает шаги по порядку так, чтобы зависимости шли раньше, дальше там какие-то счётчики и цикл
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: en
  kind: good
  text: |-
    Kahn's algo. waiting = number of outstanding needs per step, users = the reverse edges. Start with whatever needs nothing. For each finished step, decrement its users, and the ones that hit 0 form the next wave. So you get a list of waves, where steps in a wave don't depend on each other and always come after what they need. Waves are sorted a-z so the output is deterministic. It doesn't actually run anything.
  covered: [purpose, counts, release, stages, alphabetical]
  depth: [kahn]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    its a scheduler for dependencies every job comes later than the jobs it needs and jobs that are independent go in the same group if theres a loop in the graph the while never ends its a depth first search basically
  covered: [purpose, stages]
  depth: []
  errors:
  - if theres a loop in the graph the while never ends
  - its a depth first search basically
  clarity: average
- id: a6
  lang: en
  kind: offtopic
  text: |-
    This finds the cheapest route between two nodes of a weighted graph. A heap always hands out the closest unvisited node, and its neighbours' distances are relaxed. If the target cannot be reached it returns infinity.
  covered: []
  depth: []
  errors:
  - This finds the cheapest route between two nodes of a weighted graph.
  - A heap always hands out the closest unvisited node, and its neighbours' distances are relaxed.
  - If the target cannot be reached it returns infinity.
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Given a map from each step to its prerequisites, this produces a schedule in which nothing precedes what it relies on. It is Kahn's algorithm done in layers. Each step has a count of prerequisites still outstanding. Scheduling a step lowers the count of its dependants, and a dependant joins the next layer when its count gets to zero. That can only happen once, so nothing is scheduled twice. The output is a list of layers, each safe to run concurrently and each in alphabetical order.

    Anything left over means a circular dependency, and we raise ValueError listing the names. You get the same error for a typo, i.e. a prerequisite that isn't a key. No steps at all gives []. Time is O(E + V log V), the log coming from the sorting.
  covered: [purpose, counts, release, stages, alphabetical, cycle]
  depth: [kahn, cost, unknown, empty, once]
  errors: []
  clarity: excellent
- id: a8
  lang: uk
  kind: regular
  text: |-
    Для кожного кроку рахуємо, скільки залежностей у нього ще не виконано. Коли лічильник падає до нуля, крок потрапляє в ready. Якщо є циклічна залежність, наприкінці буде ValueError зі списком імен. Вхідний словник не змінюється.
  covered: [counts, release, cycle]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Dependency resolver: returns the steps so that needs are satisfied first. A step is unlocked once all of its needs have been placed. Circular needs give a ValueError. A need that isn't defined anywhere crashes with KeyError on line 16.
  covered: [purpose, release, cycle]
  depth: []
  errors:
  - A need that isn't defined anywhere crashes with KeyError on line 16.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    Make the order of build, first dependencies and after who use them. Names in each sub list is sorted by alphabet. If you write a dependency which not exist, you receive ValueError. For empty dict result is just empty list.
  covered: [purpose, alphabetical]
  depth: [unknown, empty]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Топологическая сортировка с разбивкой на этапы, внутри этапа всё можно запускать параллельно. Первыми идут шаги, у которых больше всего зависимостей. На цикле кидает ValueError. Сложность кубическая, потому что три вложенных цикла.
  covered: [purpose, stages, cycle]
  depth: []
  errors:
  - Первыми идут шаги, у которых больше всего зависимостей.
  - Сложность кубическая, потому что три вложенных цикла.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Think of make deciding what to build when: a target always comes after its inputs. It keeps a tally per target of inputs not built yet. The tally goes down as inputs get placed. At zero, the target is good to go. With a -> b -> a neither ever gets there, so it raises, and the message also includes innocent targets downstream of the loop. Roughly linear in nodes plus edges, plus the sorting.
  covered: [purpose, counts, release, cycle]
  depth: [cost]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The function receives a dictionary of strings to sets. It builds a few helper collections and uses nested loops.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: regular
  text: |-
    Для каждого шага хранится, скольких зависимостей он ещё ждёт. Внутри этапа имена идут по алфавиту. В конце есть что-то про ValueError.
  covered: [counts, alphabetical]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Nothing is actually executed, you just get a schedule where no job appears ahead of its prerequisites. Jobs land in batches whose members don't need each other, so they could go simultaneously. If x needs y and y needs x, you get a ValueError rather than a hang.
  covered: [purpose, stages, cycle]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Topological sort of build steps. Every stage is capped at two steps and the rest spill into the next one. Circular dependencies raise an error.
  covered: [purpose, cycle]
  depth: []
  errors:
  - "Every stage is capped at two steps and the rest spill into the next one."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It works out an order in which prerequisites go first. Names in each wave are alphabetised. Tasks that need each other in a circle just get omitted from the plan with no complaint.
  covered: [purpose, alphabetical]
  depth: []
  errors:
  - "Tasks that need each other in a circle just get omitted from the plan with no complaint."
  clarity: good
- id: b6
  lang: uk
  kind: wrong
  text: |-
    Функція впорядковує кроки так, щоб залежності йшли раніше. Для кожного кроку рахує, скільки залежностей ще не виконано. Крок стає готовим, коли розміщено його першу залежність.
  covered: [purpose, counts]
  depth: []
  errors:
  - "Крок стає готовим, коли розміщено його першу залежність."
  clarity: good
