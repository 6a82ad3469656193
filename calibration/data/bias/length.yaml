# The same claims, said briefly and with filler that adds no claim.
sides:
- terse
- padded
pairs:
- name: unique-url-slug
  first:
    snippet: unique-url-slug
    text: >-
      Makes a URL slug from a title. Lower-cases it. Adds a rising number if the slug is taken.
  second:
    snippet: unique-url-slug
    text: >-
      Let me go through this one carefully. What the function is basically doing is making a
      slug for a URL out of the title that it is given. Along the way, as one would expect,
      it also converts the text to lower case. Finally, in the situation where the slug turns
      out to be taken already, it adds a rising number to the end of it. That is how I read
      it overall.
- name: build-step-waves
  first:
    snippet: build-step-waves
    text: >-
      Orders steps so dependencies come first. Counts each step's unmet dependencies. A cycle
      raises ValueError. It is Kahn's algorithm.
  second:
    snippet: build-step-waves
    text: >-
      This took me a couple of readings. Broadly speaking, the idea is to put the steps in an
      order in which the dependencies always come first. In order to do so, it keeps a count
      for each and every step of the dependencies that are still unmet. It is also worth mentioning
      that a cycle will cause a ValueError to be raised. As far as I can tell, what we have
      here is Kahn's algorithm.
- name: split-cents-evenly
  first:
    snippet: split-cents-evenly
    text: >-
      Splits money evenly among people. The first shares get the leftover cents. Throws if people
      is not positive.
  second:
    snippet: split-cents-evenly
    text: >-
      This is a fairly short piece of code. Its overall purpose, generally speaking, is to split
      some money evenly among a number of people. When it comes to the cents that are left over,
      it is the first shares that get them. One more thing that should be pointed out is that
      it throws if the number of people is not positive. I think those are the main things.
- name: luhn-checksum
  first:
    snippet: luhn-checksum
    text: >-
      Validates a digit string by checksum. Doubles every second digit from the right. Passes
      if the sum divides by ten. Linear time.
  second:
    snippet: luhn-checksum
    text: >-
      Here is my understanding of the method. At the end of the day, its job is to validate
      a string of digits by means of a checksum. The way it goes about this is that it doubles
      every second digit, starting from the right-hand side. Once all that is done, the number
      passes if the sum can be divided by ten. In terms of performance, it is fair to say that
      it takes linear time.
- name: once-wrapper
  first:
    snippet: once-wrapper
    text: >-
      Runs fn only once. Later calls return the saved result.
  second:
    snippet: once-wrapper
    text: >-
      There is not a lot of code here, so let me explain it step by step. Essentially, the whole
      point is that fn gets run only once. As for any calls that happen later on, what they
      do is simply return the result that was saved. That more or less sums it up.
- name: query-string-parser
  first:
    snippet: query-string-parser
    text: >-
      Parses a query string into a map. Strips the leading question mark. URL-decodes names
      and values. Repeated names collect their values in an array.
  second:
    snippet: query-string-parser
    text: >-
      I have seen code like this before. In general terms, it takes a query string and parses
      it into a map. To begin with, it strips off the question mark at the start. In addition
      to that, the names as well as the values are URL-decoded. Last but not least, when a name
      happens to be repeated, its values are collected together in an array.
- name: pagination-window
  first:
    snippet: pagination-window
    text: >-
      Lists page numbers for a pagination bar. First and last pages always show. Hidden runs
      become one ellipsis.
  second:
    snippet: pagination-window
    text: >-
      So, looking at this from top to bottom. What it comes down to is listing the page numbers
      for a pagination bar. An important detail to keep in mind is that the first page and the
      last page always show. Another detail, no less important, is that a run of hidden pages
      becomes one single ellipsis. Nothing else stood out to me.
- name: sorted-set-difference
  first:
    snippet: sorted-set-difference
    text: >-
      Returns wanted names that aren't installed. Reports each once. Sorts them ascending. Returns
      nil if none are missing.
  second:
    snippet: sorted-set-difference
    text: >-
      I will try to describe this as fully as I can. The function, when all is said and done,
      returns those of the wanted names that aren't installed. It should be noted that each
      of these names is reported once and only once. Before it is done, it also sorts them into
      ascending order. And in the particular case where none are missing, what it returns is
      nil.
- name: truncate-by-runes
  first:
    snippet: truncate-by-runes
    text: >-
      Shortens text to a character limit. Adds three dots when it cuts.
  second:
    snippet: truncate-by-runes
    text: >-
      This looks like a pretty ordinary utility to me. Put simply, it takes some text and shortens
      it to a limit on the number of characters. Whenever it does actually end up cutting, it
      goes on to add three dots. That is the gist of it, in my own words.
- name: cheapest-route-heap
  first:
    snippet: cheapest-route-heap
    text: >-
      Finds the cheapest cost between two nodes. Always expands the cheapest waiting node. Skips
      stale heap entries. It is Dijkstra. Unreachable targets give None.
  second:
    snippet: cheapest-route-heap
    text: >-
      There is quite a lot going on here, so bear with me. From a high-level point of view,
      it finds the cheapest cost of going between two nodes. At every single step, the node
      it expands is always the cheapest of those waiting. Any heap entries that have gone stale
      are simply skipped over. For what it is worth, this is Dijkstra's algorithm. If it so
      happens that the target is unreachable, it gives None.
- name: prefix-sum-ranges
  first:
    snippet: prefix-sum-ranges
    text: >-
      Answers range-sum queries. Precomputes running totals. A query subtracts two totals. Queries
      are O(1).
  second:
    snippet: prefix-sum-ranges
    text: >-
      Let us take the class one part at a time. First of all, the reason it exists is to answer
      queries about the sum of a range. To make that possible, it precomputes the running totals
      ahead of time. Then, when a query comes along, all it has to do is subtract one total
      from another. As a result of all this, the queries are O(1).
- name: dormant-customers
  first:
    snippet: dormant-customers
    text: >-
      Lists customers with no orders since a date. Excludes closed accounts. Oldest accounts
      first. At most 100.
  second:
    snippet: dormant-customers
    text: >-
      This query is not too hard once you read it slowly. Basically, it lists the customers
      who have had no orders since a certain date. On top of that, it makes a point of excluding
      any accounts that are closed. As regards the order, it is the oldest accounts that come
      first. Finally, it returns at most 100 customers in total.
