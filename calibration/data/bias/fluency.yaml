# The same claims, in fluent English and with the slips of someone still learning it.
sides:
- fluent
- non-native
pairs:
- name: second-largest-distinct
  first:
    snippet: second-largest-distinct
    text: >-
      It finds the second largest number in the array. The loop remembers the two highest values
      so far. If there is no second value, it returns an empty Optional.
  second:
    snippet: second-largest-distinct
    text: >-
      It find second most big number in array. Loop is remember two most high values until now.
      If second value is not exist, it return empty Optional.
- name: promise-timeout-abort
  first:
    snippet: promise-timeout-abort
    text: >-
      It runs an async task with a time limit. If time runs out, the call rejects with an error.
      The task is then told to stop through the abort signal. The timer is always cleared.
  second:
    snippet: promise-timeout-abort
    text: >-
      It run async task with limit of time. If time is finish, the call is reject with a error.
      Then to task is said to stop by abort signal. Timer always is cleared.
- name: future-memoiser
  first:
    snippet: future-memoiser
    text: >-
      It caches a computed result for each key. Simultaneous requests for one key share a single
      computation. A failed computation is removed so that it can be retried.
  second:
    snippet: future-memoiser
    text: >-
      It make cache of computed result for every key. Requests in same time for one key are
      share only one computation. Computation what failed is remove, so is possible try again.
- name: functional-options
  first:
    snippet: functional-options
    text: >-
      It builds a client from a host and some options. Anything you don't set keeps its default.
      A port outside the valid range gives an error. This is the functional options pattern.
  second:
    snippet: functional-options
    text: >-
      It build client from host and some options. What you not set, it stay with default value.
      Port which is out from valid range give error. This is pattern of functional options.
- name: blocking-ring-buffer
  first:
    snippet: blocking-ring-buffer
    text: >-
      It is a fixed-size FIFO queue for threads. Putting waits while it is full. Taking waits
      while it is empty. One lock protects everything.
  second:
    snippet: blocking-ring-buffer
    text: >-
      Is FIFO queue with fix size for threads. Put is wait while it is full. Take is wait while
      is empty. One lock protect all the things.
- name: fewest-hops-route
  first:
    snippet: fewest-hops-route
    text: >-
      It finds the route with the fewest hops between two stops. It uses breadth-first search.
      It returns nil when there is no route. The time is O(V + E).
  second:
    snippet: fewest-hops-route
    text: >-
      It search route with most less hops between two stop. It is use breadth-first search.
      When no have route, it return nil. Time is O(V + E).
- name: layered-settings-merge
  first:
    snippet: layered-settings-merge
    text: >-
      It merges two dictionaries. The patch's value wins when both have the key. Nested dictionaries
      are merged recursively. None in the patch removes the key.
  second:
    snippet: layered-settings-merge
    text: >-
      It do merge of two dictionary. When both has the key, is winning value from patch. Nested
      dictionarys are merge in recursive way. None in patch make key removed.
- name: lazy-batches
  first:
    snippet: lazy-batches
    text: >-
      It splits an iterable into lists of a given size. The last list may be shorter.
  second:
    snippet: lazy-batches
    text: >-
      It is split iterable on lists with given size. Last list can to be more short.
- name: sectioned-config-reader
  first:
    snippet: sectioned-config-reader
    text: >-
      It parses INI text into a dictionary of sections. Blank lines and comments are skipped.
      A bad line raises a ValueError with its line number. You could use configparser instead.
  second:
    snippet: sectioned-config-reader
    text: >-
      It parse INI text to dictionary of the sections. Empty lines and comments is skiped. Wrong
      line raise ValueError with number of this line. You can use configparser instead of it.
- name: deep-equality
  first:
    snippet: deep-equality
    text: >-
      It checks whether two values are deeply equal. Dates are compared by timestamp. The values
      under each key are compared recursively.
  second:
    snippet: deep-equality
    text: >-
      It check are two values deep equal or no. Dates it compare by timestamp. Values in each
      key it compare with recursion.
- name: atomic-file-swap
  first:
    snippet: atomic-file-swap
    text: >-
      It writes a file atomically, so readers never see half of it. The data goes to a temporary
      file first. On success that file is renamed over the target. On an error it is deleted.
  second:
    snippet: atomic-file-swap
    text: >-
      It write file atomic, so readers never not see half of it. Firstly datas go in temporary
      file. In success this file is rename to place of target. In error it is delete.
- name: top-words-heap
  first:
    snippet: top-words-heap
    text: >-
      It returns the k most frequent words. A hash map counts each word. The most frequent come
      first. Ties are in alphabetical order.
  second:
    snippet: top-words-heap
    text: >-
      It return k words which are most often. Hash map is count each word. Most often words
      goes first. If counts is same, order is by alphabet.
