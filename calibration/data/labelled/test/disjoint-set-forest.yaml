# Answers and labels are model-written.
snippet: disjoint-set-forest
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Union find, for keeping track of which accounts have been joined together.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    at the start everyone is their own parent so all alone and owner keeps going up the parents till it hits one that points at itself and thats the representative
  covered: [singletons, find-root]
  depth: []
  errors: []
  clarity: average
- id: a3
  lang: en
  kind: regular
  text: |-
    Disjoint sets: you merge ids into groups and can ask which group an id is in. The smaller group is hung below the bigger one. If the two were together already, link says false. There's no way to unlink.
  covered: [purpose, by-size]
  depth: [already-joined]
  errors: []
  clarity: good
- id: a4
  lang: ru
  kind: regular
  text: |-
    Система непересекающихся множеств. При поиске все пройденные вершины перевешиваются прямо на корень. В среднем операции выходят почти за константу.
  covered: [purpose, compress]
  depth: [time]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    DSU for grouping elements. owner(x) climbs to the top of x's tree, which identifies the set. On the way back it rewires each node straight to that top. link puts the lighter root under the heavier and adds up the weights. Kruskal uses exactly this to see if an edge would make a cycle.
  covered: [purpose, find-root, compress, by-size]
  depth: [cycle-detection]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Об'єднує елементи в групи й дозволяє дізнатися, хто з ким в одній. Спочатку кожен сам по собі. Меншу групу приєднують до більшої. Індекси ніхто не перевіряє, тож id має бути від 0 до n-1. Рекурсію в owner можна замінити звичайним циклом.
  covered: [purpose, singletons, by-size]
  depth: [bounds, iterative]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    This is a union-find structure that records which of n ids have been merged into the same set. Initially each id is a set by itself. owner follows parent pointers to the root, the set's representative, and makes every node on that path point directly to it. link finds both roots and places the one with fewer members beneath the other.
    If the roots coincide it changes no membership and returns false, which is how you detect a cycle when adding graph edges. The two optimisations give inverse-Ackermann amortised time. Ids are not validated, so anything outside 0..n-1 is undefined behaviour.
  covered: [purpose, singletons, find-root, compress, by-size]
  depth: [time, already-joined, cycle-detection, bounds]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Keeps ids in mergeable groups. owner walks up to the group's root. weight_ stores how deep each tree is. link is the only way to join two groups.
  covered: [purpose, find-root]
  depth: []
  errors:
  - weight_ stores how deep each tree is.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    union find structure. in begin every account is separate group. link return the id of new root. owner return -1 if account was never linked
  covered: [purpose, singletons]
  depth: []
  errors:
  - link return the id of new root
  - owner return -1 if account was never linked
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Lookups flatten the tree by pointing nodes right at the root. In link, the second argument's group always goes under the first one's, whatever their sizes. You get false when they're in one set already.
  covered: [compress]
  depth: [already-joined]
  errors:
  - In link, the second argument's group always goes under the first one's, whatever their sizes.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    DSU, объединяет множества, подвешивая меньшее к большему. После объединения вес корня увеличивается ровно на единицу, каким бы большим ни было второе множество.
  covered: [purpose, by-size]
  depth: []
  errors:
  - После объединения вес корня увеличивается ровно на единицу, каким бы большим ни было второе множество.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    sets root parent path compression weight recursion union tree graph cycle amortised
  covered: []
  depth: []
  errors: []
  clarity: unreadable
