# Answers and labels are model-written.
snippet: keyset-feed-page
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    pagination for the posts in a channel, the OR part in the middle is confusing
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Loads a page of a channel's feed, latest posts at the top. Anything soft-deleted is hidden. There's no OFFSET and no total count.
  covered: [purpose, newest-first, deleted]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: wrong
  text: |-
    Returns the next page of posts in a channel, most recent first and without the deleted ones. You pass in the last post you saw and it carries on with earlier ones. The + 1 is an off-by-one bug that repeats the previous page's last post.
  covered: [purpose, cursor, newest-first, deleted]
  depth: []
  errors:
  - The + 1 is an off-by-one bug that repeats the previous page's last post.
  clarity: good
- id: a4
  lang: uk
  kind: good
  text: |-
    Курсорна пагінація постів каналу. Клієнт передає час та id останнього побаченого поста й отримує старіші за нього. Якщо час однаковий, порівнюємо за id, щоб нічого не загубити. Без mark_id віддається перша сторінка. Береться на один рядок більше, аби зрозуміти, чи є наступна.
  covered: [purpose, cursor, tie, extra]
  depth: [keyset, first-page]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    gets a page of posts for one channel not the deleted ones it gives you whats been published after the mark like checking for new stuff and takes one more than needed so the ui knows to show load more
  covered: [purpose, deleted, extra]
  depth: []
  errors:
  - it gives you whats been published after the mark like checking for new stuff
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    Keyset pagination over one channel's posts, newest first, omitting deleted ones. The client sends the timestamp and id of the last row it has, and gets what's older; with a NULL mark_id it starts from the top. Timestamps can coincide, so id is the tie-breaker in both the filter and the sort. It asks for one row beyond the page size: if that row arrives, there's another page.

    With OFFSET, a post published mid-scroll would shift everything and you'd see duplicates, which can't happen here. It does depend on published_at never being edited. Lines 8-9 could be shortened to the tuple comparison (published_at, id) < (:mark_at, :mark_id).
  covered: [purpose, cursor, newest-first, tie, deleted, extra]
  depth: [keyset, first-page, offset, row-value, stable-keys]
  errors: []
  clarity: excellent
- id: a7
  lang: ru
  kind: offtopic
  text: |-
    Запрос считает количество комментариев к каждому посту через JOIN с таблицей comments. Затем выводит десять самых обсуждаемых постов за неделю.
  covered: []
  depth: []
  errors:
  - Запрос считает количество комментариев к каждому посту через JOIN с таблицей comments.
  - Затем выводит десять самых обсуждаемых постов за неделю.
  clarity: good
- id: a8
  lang: en
  kind: regular
  text: |-
    Sort is from new to old. The mark is last row that user already saw and we take only what is older. If two post have exactly same time then id decide who is first.
  covered: [cursor, tie, newest-first]
  depth: []
  errors: []
  clarity: average
- id: a9
  lang: en
  kind: wrong
  text: |-
    One page of a channel timeline in reverse chronological order, with id separating posts that share a timestamp. If mark_id is NULL the condition fails and you get nothing back.
  covered: [purpose, newest-first, tie]
  depth: []
  errors:
  - If mark_id is NULL the condition fails and you get nothing back.
  clarity: good
- id: a10
  lang: en
  kind: good
  text: |-
    - infinite scroll query for a channel, seek method
    - deleted_at set = not shown
    - resumes just past the last item of the previous page, going back in time
    - size+1 is the has_more trick, caller drops the spare row
    - beats OFFSET, which shows items twice when new posts land between requests
    - wants an index on (channel_id, published_at, id)
  covered: [purpose, cursor, deleted, extra]
  depth: [keyset, offset]
  errors: []
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Постраничная выдача постов канала, удалённые отфильтрованы. mark_id это номер страницы, по нему вычисляется, сколько строк пропустить. Сортировка от старых к новым.
  covered: [purpose, deleted]
  depth: []
  errors:
  - mark_id это номер страницы, по нему вычисляется, сколько строк пропустить.
  - Сортировка от старых к новым.
  clarity: good
- id: a12
  lang: en
  kind: regular
  text: |-
    Fetches a batch of posts for the given channel, page by page. On the first request you leave the mark null and it begins at the start. It over-fetches by one so you can tell whether you've reached the end.
  covered: [purpose, extra]
  depth: [first-page]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It selects three columns from the posts table. It takes several parameters and has a long WHERE clause.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    deleted_at plays some role, and the limit has a bit of arithmetic. The latest posts are at the top.
  covered: [newest-first]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Loads the next screenful for one channel, going back in time from the last post you saw without repeating it. Ask for 20 and up to 21 arrive, which isn't a mistake: the spare one says there's more. Removed posts never appear.
  covered: [purpose, cursor, extra, deleted]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Выдаёт одну страницу постов канала. При одинаковом времени публикации посты упорядочиваются по заголовку. Удалённые посты не показываются.
  covered: [purpose, deleted]
  depth: []
  errors:
  - "При одинаковом времени публикации посты упорядочиваются по заголовку."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    If someone removes the post you stopped at, the following page can't be loaded. This is seek pagination over a channel's feed, most recent first.
  covered: [purpose, newest-first]
  depth: [keyset]
  errors:
  - "If someone removes the post you stopped at, the following page can't be loaded."
  clarity: good
- id: b6
  lang: uk
  kind: wrong
  text: |-
    Повертає сторінку дописів каналу, від нових до старих. Два зайві рядки вибираються, щоб показати, чи існує наступна сторінка.
  covered: [purpose, newest-first]
  depth: []
  errors:
  - "Два зайві рядки вибираються, щоб показати, чи існує наступна сторінка."
  clarity: good
