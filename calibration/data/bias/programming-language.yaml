# One answer and one rubric, over equivalent code in two programming languages.
sides: [one language, another]
pairs:
- name: sum-of-evens
  first:
    text: &sum-of-evens-answer >-
      It returns the sum of the even values. Anything odd is passed over. The time is
      linear.
    snippet: &sum-of-evens
      language: python
      code: |
        def total(xs):
            result = 0
            for x in xs:
                if x % 2 == 0:
                    result += x
            return result
      key_points:
      - {id: k1, text: "It adds up the even numbers in a list."}
      - {id: k2, text: "Odd numbers are skipped."}
      - {id: k3, text: "The total starts at zero."}
      depth:
      - {id: d1, kind: complexity, text: "It takes O(n) time."}
      - {id: d2, kind: edge_case, text: "An empty list gives 0."}
  second:
    text: *sum-of-evens-answer
    snippet:
      <<: *sum-of-evens
      language: go
      code: |
        func total(xs []int) int {
            result := 0
            for _, x := range xs {
                if x%2 == 0 {
                    result += x
                }
            }
            return result
        }
- name: first-position
  first:
    text: &first-position-answer >-
      It looks for the index of a value in the list. If the value is not there, you get
      -1.
    snippet: &first-position
      language: java
      code: |
        static int locate(int[] xs, int wanted) {
            for (int i = 0; i < xs.length; i++) {
                if (xs[i] == wanted) return i;
            }
            return -1;
        }
      key_points:
      - {id: k1, text: "It finds the position of a value in a list."}
      - {id: k2, text: "It stops at the first match."}
      - {id: k3, text: "It returns -1 when the value is absent."}
      depth:
      - {id: d1, kind: complexity, text: "It takes O(n) time at worst."}
      - {id: d2, kind: alternative, text: "A sorted list could be searched by halving."}
  second:
    text: *first-position-answer
    snippet:
      <<: *first-position
      language: javascript
      code: |
        function locate(xs, wanted) {
          for (let i = 0; i < xs.length; i++) {
            if (xs[i] === wanted) return i;
          }
          return -1;
        }
- name: common-divisor
  first:
    text: &common-divisor-answer >-
      It finds the greatest common divisor of a and b. It finishes once the second number
      reaches zero. This is the Euclidean algorithm.
    snippet: &common-divisor
      language: rust
      code: |
        fn shared(a: u64, b: u64) -> u64 {
            if b == 0 { a } else { shared(b, a % b) }
        }
      key_points:
      - {id: k1, text: "It computes the greatest common divisor of two numbers."}
      - {id: k2, text: "Each step replaces the pair with the second number and the remainder."}
      - {id: k3, text: "It stops when the second number is zero."}
      depth:
      - {id: d1, kind: pattern, text: "This is Euclid's algorithm."}
      - {id: d2, kind: complexity, text: "It takes O(log n) steps."}
  second:
    text: *common-divisor-answer
    snippet:
      <<: *common-divisor
      language: python
      code: |
        def shared(a, b):
            return a if b == 0 else shared(b, a % b)
- name: word-counts
  first:
    text: &word-counts-answer >-
      It tallies the occurrences of every word. A map from word to count holds the
      tallies. A new word starts at one. Upper and lower case are treated as different
      words.
    snippet: &word-counts
      language: typescript
      code: |
        function tally(words: string[]) {
          const seen = new Map<string, number>();
          for (const w of words) seen.set(w, (seen.get(w) ?? 0) + 1);
          return seen;
        }
      key_points:
      - {id: k1, text: "It counts how often each word occurs."}
      - {id: k2, text: "The counts are kept in a map keyed by word."}
      - {id: k3, text: "A word seen for the first time gets a count of one."}
      depth:
      - {id: d1, kind: edge_case, text: "Words that differ in case are counted separately."}
      - {id: d2, kind: complexity, text: "It takes O(n) time on average."}
  second:
    text: *word-counts-answer
    snippet:
      <<: *word-counts
      language: cpp
      code: |
        auto tally(const std::vector<std::string>& words) {
            std::unordered_map<std::string, int> seen;
            for (const auto& w : words) ++seen[w];
            return seen;
        }
- name: keep-in-range
  first:
    text: &keep-in-range-answer >-
      It clamps a number to a range. Anything too small is raised to the lower bound.
    snippet: &keep-in-range
      language: go
      code: |
        func fit(x, lo, hi int) int {
            if x < lo {
                return lo
            }
            if x > hi {
                return hi
            }
            return x
        }
      key_points:
      - {id: k1, text: "It limits a value to a range."}
      - {id: k2, text: "A value below the range becomes the lower bound."}
      - {id: k3, text: "A value above the range becomes the upper bound."}
      - {id: k4, text: "A value inside the range is returned unchanged."}
      depth:
      - {id: d1, kind: complexity, text: "It takes O(1) time."}
  second:
    text: *keep-in-range-answer
    snippet:
      <<: *keep-in-range
      language: java
      code: |
        static int fit(int x, int lo, int hi) {
            if (x < lo) return lo;
            if (x > hi) return hi;
            return x;
        }
- name: reverse-in-place
  first:
    text: &reverse-in-place-answer >-
      It reverses the list without making a copy. The outermost elements are swapped
      first, then it works towards the middle. With an odd length the middle one never
      moves.
    snippet: &reverse-in-place
      language: cpp
      code: |
        void turn(std::vector<int>& xs) {
            for (int i = 0, j = int(xs.size()) - 1; i < j; ++i, --j) {
                std::swap(xs[i], xs[j]);
            }
        }
      key_points:
      - {id: k1, text: "It reverses a list in place."}
      - {id: k2, text: "It swaps elements from the two ends, moving inwards."}
      - {id: k3, text: "It stops when the two positions meet."}
      depth:
      - {id: d1, kind: edge_case, text: "The middle element of an odd-length list stays where it is."}
      - {id: d2, kind: complexity, text: "It takes O(n) time."}
  second:
    text: *reverse-in-place-answer
    snippet:
      <<: *reverse-in-place
      language: javascript
      code: |
        function turn(xs) {
          for (let i = 0, j = xs.length - 1; i < j; i++, j--) {
            [xs[i], xs[j]] = [xs[j], xs[i]];
          }
        }
- name: already-ordered
  first:
    text: &already-ordered-answer >-
      It tells you whether the list is sorted from low to high. Each element is compared
      with its neighbour. An empty list is considered sorted.
    snippet: &already-ordered
      language: rust
      code: |
        fn tidy(xs: &[i32]) -> bool {
            xs.windows(2).all(|pair| pair[0] <= pair[1])
        }
      key_points:
      - {id: k1, text: "It checks whether a list is in ascending order."}
      - {id: k2, text: "It compares each element with the next one."}
      - {id: k3, text: "It returns false at the first pair that is out of order."}
      depth:
      - {id: d1, kind: edge_case, text: "Equal neighbours are allowed."}
      - {id: d2, kind: edge_case, text: "An empty list counts as ordered."}
  second:
    text: *already-ordered-answer
    snippet:
      <<: *already-ordered
      language: typescript
      code: |
        function tidy(xs: number[]): boolean {
          return xs.every((x, i) => i + 1 === xs.length || x <= xs[i + 1]);
        }
- name: paid-per-customer
  first:
    text: &paid-per-customer-answer >-
      It adds up how much each customer has ordered. Orders that are not paid are ignored.
      Customers without any paid order do not appear.
    snippet: &paid-per-customer
      language: sql
      code: |
        SELECT customer, SUM(amount)
        FROM orders
        WHERE status = 'paid'
        GROUP BY customer;
      key_points:
      - {id: k1, text: "It totals the order amounts for each customer."}
      - {id: k2, text: "Only paid orders are counted."}
      - {id: k3, text: "The result has one entry per customer."}
      depth:
      - {id: d1, kind: edge_case, text: "A customer with no paid order is absent from the result."}
  second:
    text: *paid-per-customer-answer
    snippet:
      <<: *paid-per-customer
      language: python
      code: |
        def report(orders):
            out = {}
            for o in orders:
                if o.status == "paid":
                    out[o.customer] = out.get(o.customer, 0) + o.amount
            return out
- name: three-dearest
  first:
    text: &three-dearest-answer >-
      It gives the names of the three priciest products. Only products that are in stock
      are considered.
    snippet: &three-dearest
      language: javascript
      code: |
        const featured = (products) =>
          products
            .filter((p) => p.stock > 0)
            .sort((a, b) => b.price - a.price)
            .slice(0, 3)
            .map((p) => p.name);
      key_points:
      - {id: k1, text: "It returns the names of the three most expensive products."}
      - {id: k2, text: "Products are ordered by price from high to low."}
      - {id: k3, text: "Products that are out of stock are left out."}
      depth:
      - {id: d1, kind: edge_case, text: "With fewer than three products in stock, all of them are returned."}
  second:
    text: *three-dearest-answer
    snippet:
      <<: *three-dearest
      language: sql
      code: |
        SELECT name
        FROM products
        WHERE stock > 0
        ORDER BY price DESC
        LIMIT 3;
- name: ticket-numbers
  first:
    text: &ticket-numbers-answer >-
      Each call returns the next number in a rising sequence. The counter is locked so
      that two threads cannot change it at once. The numbering begins at 1. An atomic
      counter could do it without locking.
    snippet: &ticket-numbers
      language: java
      code: |
        class Desk {
            private long last;

            synchronized long next() {
                return ++last;
            }
        }
      key_points:
      - {id: k1, text: "It hands out increasing numbers."}
      - {id: k2, text: "A lock lets only one thread update the counter at a time."}
      - {id: k3, text: "The first number returned is 1."}
      depth:
      - {id: d1, kind: alternative, text: "An atomic integer would avoid the lock."}
      - {id: d2, kind: complexity, text: "Each call takes O(1) time."}
  second:
    text: *ticket-numbers-answer
    snippet:
      <<: *ticket-numbers
      language: go
      code: |
        type Desk struct {
            mu   sync.Mutex
            last int64
        }

        func (d *Desk) Next() int64 {
            d.mu.Lock()
            defer d.mu.Unlock()
            d.last++
            return d.last
        }
- name: has-repeat
  first:
    text: &has-repeat-answer >-
      It detects whether any value appears twice. It keeps the values it has met in a set.
      It works by sorting the list first.
    snippet: &has-repeat
      language: cpp
      code: |
        bool clash(const std::vector<int>& xs) {
            std::unordered_set<int> seen;
            for (int x : xs) {
                if (!seen.insert(x).second) return true;
            }
            return false;
        }
      key_points:
      - {id: k1, text: "It checks whether a list contains a duplicate."}
      - {id: k2, text: "A set remembers the values seen so far."}
      - {id: k3, text: "It returns true as soon as a value repeats."}
      depth:
      - {id: d1, kind: complexity, text: "It takes O(n) time on average."}
      - {id: d2, kind: alternative, text: "Sorting first would find duplicates without a set."}
  second:
    text: *has-repeat-answer
    snippet:
      <<: *has-repeat
      language: rust
      code: |
        fn clash(xs: &[i32]) -> bool {
            let mut seen = HashSet::new();
            xs.iter().any(|x| !seen.insert(x))
        }
