snippet: pagination-window
normal:
  weak: >-
    It pushes numbers into an array. The first and last page always get in, and every other
    page is shown as its own ellipsis.
  regular: >-
    It produces the page numbers for a pagination control. Page one and the final page are always
    shown.
  good: >-
    It produces the page numbers for a pagination control. Page one and the final page are always
    shown. So are the pages no further than reach from the current one. It looks at every page,
    so the time is linear in the page count. With zero pages the list is empty.
  perfect: >-
    It produces the page numbers for a pagination control. Page one and the final page are always
    shown. The pages no further than reach from the current one are shown too. Each gap of skipped
    pages is replaced by just one ellipsis. It looks at every page, so the time is linear in
    the page count. With zero pages the list is empty. A gap of a single page still turns into
    an ellipsis, although the number would fit there. Working out the ends of the window directly
    would save going through all the pages.
hardcore:
  weak: >-
    It fills slots in a loop. Pages 1 and count are always kept, and every omitted page gets
    its own ellipsis.
  regular: >-
    It computes the page numbers displayed in a pagination bar. Page 1 and page count, the first
    and last, are included unconditionally.
  good: >-
    It computes the page numbers displayed in a pagination bar. Page 1 and page count, the first
    and last, are included unconditionally. A page is also included when its distance from current
    is at most reach. The loop is O(n) in the total page count. strip(1, 0) has a count of 0
    and returns [].
  perfect: >-
    It computes the page numbers displayed in a pagination bar. Page 1 and page count, the first
    and last, are included unconditionally. A page is also included when its distance from current
    is at most reach. Each maximal run of omitted pages collapses to one ellipsis. The loop
    is O(n) in the total page count. strip(1, 0) has a count of 0 and returns []. In strip(4,
    9) only page 2 is hidden on the left, yet it still becomes an ellipsis. Calculating the
    window's bounds arithmetically would avoid scanning every page. The output holds at most
    2 * reach + 5 slots, regardless of the page count.
