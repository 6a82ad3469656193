snippet: weekly-cohort-retention
tag: aggregation
normal:
  weak: >-
    It is a report on events. Users are grouped by the week in which they first did something.
  regular: >-
    It works out what percentage of users return in the weeks after they first appear. Users
    are grouped by the week in which they first did something. Someone with many events in a
    week is still counted only once for that week.
  good: >-
    It works out what percentage of users return in the weeks after they first appear. Users
    are grouped by the week in which they first did something. Someone with many events in a
    week is still counted only once for that week. Each week's count is divided by the size
    of the cohort in its first week, then rounded. If nobody from a cohort comes back in some
    week, that week has no row at all.
  perfect: >-
    It works out what percentage of users return in the weeks after they first appear. Users
    are grouped by the week in which they first did something. Someone with many events in a
    week is still counted only once for that week. Each week's count is divided by the size
    of the cohort in its first week, then rounded. Anything after week eight is left out. If
    nobody from a cohort comes back in some week, that week has no row at all. A user who misses
    a week is counted again when they return later, so the curve can rise. Grouping the events
    by sorting them takes about n log n.
hardcore:
  weak: >-
    It has two CTEs. Users are grouped into cohorts by the week of their earliest event.
  regular: >-
    It computes weekly retention, the share of users who are active again in the weeks after
    they start. Users are grouped into cohorts by the week of their earliest event. COUNT(DISTINCT)
    counts each user once per week, regardless of their number of events.
  good: >-
    It computes weekly retention, the share of users who are active again in the weeks after
    they start. Users are grouped into cohorts by the week of their earliest event. COUNT(DISTINCT)
    counts each user once per week, regardless of their number of events. Each count is divided
    by the cohort's first-week size, taken with FIRST_VALUE. Sort-based grouping of n events
    costs O(n log n).
  perfect: >-
    It computes weekly retention, the share of users who are active again in the weeks after
    they start. Users are grouped into cohorts by the week of their earliest event. COUNT(DISTINCT)
    counts each user once per week, regardless of their number of events. Each count is divided
    by the cohort's first-week size, taken with FIRST_VALUE. Every cohort has an age 0 row at
    100 percent, so the divisor is never zero, and 100.0 avoids integer division. Sort-based
    grouping of n events costs O(n log n). If 0 users of a cohort return at age 3, there is
    no row for that week. A user active in weeks 5 and 7 skips age 1 and still counts at age
    2.
