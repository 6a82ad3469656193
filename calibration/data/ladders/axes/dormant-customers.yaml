snippet: dormant-customers
normal:
  weak: >-
    A query about customers and orders. It gives no more than 100 rows.
  regular: >-
    It finds the customers who haven't ordered anything since the given date. Accounts that
    have been closed are excluded. It returns no more than 100 of them.
  good: >-
    It finds the customers who haven't ordered anything since the given date. Accounts that
    have been closed are excluded. The longest-standing accounts come first. It returns no more
    than 100 of them. People who have never ordered at all are included too. You could write
    the same thing with NOT EXISTS.
  perfect: >-
    It finds the customers who haven't ordered anything since the given date. Checking for a
    NULL order id keeps just the customers that the left join could not match. Accounts that
    have been closed are excluded. The longest-standing accounts come first. Accounts created
    at the same moment are put in id order. It returns no more than 100 of them. People who
    have never ordered at all are included too. The date condition has to be in the ON clause,
    since in WHERE it would throw away the unmatched rows. You could write the same thing with
    NOT EXISTS.
hardcore:
  weak: >-
    It joins two tables. LIMIT caps the result at 100 rows.
  regular: >-
    It selects the customers with no order placed on or after :since. Accounts with a non-NULL
    closed_at, the closed ones, are excluded. LIMIT caps the result at 100 customers.
  good: >-
    It selects the customers with no order placed on or after :since. Accounts with a non-NULL
    closed_at, the closed ones, are excluded. Rows are sorted by created_at ascending, so the
    oldest accounts come first. LIMIT caps the result at 100 customers. A customer with 0 rows
    in orders qualifies as well. A correlated NOT EXISTS subquery is equivalent.
  perfect: >-
    It selects the customers with no order placed on or after :since. It is an anti-join: o.id
    IS NULL keeps only the customers for which the left join matched nothing. Accounts with
    a non-NULL closed_at, the closed ones, are excluded. Rows are sorted by created_at ascending,
    so the oldest accounts come first. If customers 7 and 3 share a creation time, the id breaks
    the tie and 3 comes first. LIMIT caps the result at 100 customers. A customer with 0 rows
    in orders qualifies as well. The date predicate must sit in ON, as in WHERE it would eliminate
    the unmatched rows. A correlated NOT EXISTS subquery is equivalent. The NULL test assumes
    that no real order has a NULL id.
