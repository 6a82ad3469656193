snippet: keyset-feed-page
tag: sql
normal:
  weak: >-
    It is a SELECT with a lot of conditions. Posts that were deleted are not included.
  regular: >-
    It gets one page of the posts in a channel. Posts that were deleted are not included. It
    carries on from the last post you saw, returning only older ones.
  good: >-
    It gets one page of the posts in a channel, newest first. Posts that were deleted are not
    included. It carries on from the last post you saw, returning only older ones. It asks for
    one row more than the page size, to tell whether there is a next page. This technique is
    called keyset pagination.
  perfect: >-
    It gets one page of the posts in a channel, newest first. Posts that were deleted are not
    included. It carries on from the last post you saw, returning only older ones, with the
    id settling equal timestamps. When the mark id is NULL, you get the first page. It asks
    for one row more than the page size, to tell whether there is a next page. This technique
    is called keyset pagination. Paging with OFFSET instead would show rows twice when new posts
    are added between pages. The two cursor conditions could be written as a single row-value
    comparison.
hardcore:
  weak: >-
    It is a parameterised query. Soft-deleted posts are excluded.
  regular: >-
    It returns one page of posts for a channel, one row per post. Soft-deleted posts are excluded
    by deleted_at IS NULL. The cursor predicate resumes with posts strictly older than the last
    one seen.
  good: >-
    It returns one page of posts for a channel, one row per post. Soft-deleted posts are excluded
    by deleted_at IS NULL. The cursor predicate resumes with posts strictly older than the last
    one seen. LIMIT fetches size + 1 rows, the extra one revealing whether a next page exists.
    This is keyset pagination, which an index on channel, time and id serves in O(log n + size).
  perfect: >-
    It returns one page of posts for a channel, one row per post. Soft-deleted posts are excluded
    by deleted_at IS NULL. The cursor predicate resumes with posts strictly older than the last
    one seen. With :mark_id = NULL the predicate is always true, giving the first page. LIMIT
    fetches size + 1 rows, the extra one revealing whether a next page exists. This is keyset
    pagination, which an index on channel, time and id serves in O(log n + size). It depends
    on ids being unique and on publication times not changing during paging. OFFSET pagination
    would repeat rows if posts were inserted between requests. The two cursor conditions could
    be replaced by one row-value comparison on (published_at, id).
