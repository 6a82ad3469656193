slug: first-free
title: Find the first free number
language: Python
tags: [loops, hash-maps]
difficulty: {domain: 0, ideas: 1, hidden: 1, flow: 1, abstraction: 0}
code: |
  def allocate(taken):
      used = set(taken)
      n = 1
      while n in used:
          n += 1
      return n
hint: Try it on [1, 2, 4].
key_points:
- id: purpose
  text: It returns the smallest positive number that is not taken.
  also: [It finds the lowest unused id., It gives the first free number.]
  opposites: [It returns the largest number that is taken., It returns a random free number.]
  lines: [1, 6]
- id: set
  text: The input is converted to a set.
  also: [The taken numbers are put in a set., It builds a hash set of the used values.]
  opposites: [The input is sorted first., The input is converted to a string.]
  lines: [2, 2]
- id: start
  text: The search starts at 1.
  also: [The counter begins at one., The first candidate is 1.]
  opposites: [The search starts at 0., The search starts at the largest number.]
  lines: [3, 3]
- id: step
  text: The candidate goes up by one while it is taken.
  also: [It keeps incrementing n until n is free., The loop skips over used numbers.]
  opposites: [The candidate is doubled while it is taken., The candidate goes down by one.]
  lines: [4, 5]
depth:
- id: linear
  kind: complexity
  text: It takes O(n) time.
  also: [The running time is linear.]
  opposites: [It takes O(n log n) time.]
- id: empty
  kind: edge_case
  text: An empty list gives 1.
  also: [If nothing is taken the result is 1.]
  opposites: [An empty list raises an error.]
misconceptions:
- {id: largest, text: It returns the largest number plus one., correction: It stops at the first gap.}
- {id: mutates, text: It adds the new number to the list., correction: The input is not changed.}
