# Answers and labels are model-written.
snippet: duplicate-emails
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    looking for duplicate emails in the accounts table with a group by
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: wrong
  text: |-
    Reports emails that belong to several accounts, after lowercasing and trimming them. n is the number of accounts with that email. keep_id is the largest id in the group, so the newest account survives.
  covered: [purpose, normalised, count]
  depth: []
  errors:
  - keep_id is the largest id in the group, so the newest account survives.
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    Finds people who registered twice with the same email, treating " Bob@x.com" and "bob@x.com" as one. For each it gives the smallest id, presumably the one you'd keep in a cleanup. It doesn't delete anything itself.
  covered: [purpose, normalised, lowest-id]
  depth: []
  errors: []
  clarity: good
- id: a4
  lang: uk
  kind: good
  text: |-
    Шукає пошти, на які заведено більше одного акаунта. Регістр і пробіли по краях не враховуються. Для кожної адреси виводить, скільки таких акаунтів, і найменший id. Зверху ті, де повторів найбільше. Рядки з NULL замість пошти відсіюються ще до групування.
  covered: [purpose, normalised, count, lowest-id, order]
  depth: [nulls]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: pasted
  text: |-
    SELECT LOWER(TRIM(email)) AS address, COUNT(*) AS n, MIN(id) AS keep_id FROM accounts GROUP BY LOWER(TRIM(email)) HAVING COUNT(*) > 1
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a6
  lang: en
  kind: wrong
  text: |-
    it lowercases and trims the emails to compare them then removes the duplicate accounts from the table leaving one of each and shows the ones with most copies first
  covered: [normalised, order]
  depth: []
  errors:
  - then removes the duplicate accounts from the table leaving one of each
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    A report of email addresses shared by two or more accounts. Case and leading or trailing spaces are disregarded, and each cleaned-up address gets exactly one line, showing how many accounts have it and the smallest of their ids. The biggest groups are on top.

    Missing (NULL) emails are dropped up front so they don't look like one big duplicate, but empty strings aren't, and would be flagged. The "> 1" test lives in HAVING because WHERE runs before there is any count. The long-term fix is a unique index on lower(trim(email)), so these can't be inserted.
  covered: [purpose, normalised, count, lowest-id, order]
  depth: [nulls, blanks, having, unique-index, once]
  errors: []
  clarity: excellent
- id: a8
  lang: ru
  kind: regular
  text: |-
    группируем по емейлу и считаем сколько аккаунтов в каждой группе, сортировка по этому числу от большего к меньшему. условие на count стоит в having потому что в where агрегаты ещё не посчитаны
  covered: [count, order]
  depth: [having]
  errors: []
  clarity: average
- id: a9
  lang: en
  kind: wrong
  text: |-
    Duplicate email finder, with the worst offenders at the top and the minimum id alongside each. An address needs at least three accounts to be listed. The WHERE also gets rid of blank strings.
  covered: [purpose, lowest-id, order]
  depth: []
  errors:
  - An address needs at least three accounts to be listed.
  - The WHERE also gets rid of blank strings.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    Query show which email is used more than one time and how many times. If email is null it is not counted like duplicate. There is also some cleaning functions and a sorting.
  covered: [purpose, count]
  depth: [nulls]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Находит повторяющиеся адреса без учёта регистра и крайних пробелов. В n лежит число лишних копий, первая учётка не считается. keep_id это минимальный id среди них.
  covered: [purpose, normalised, lowest-id]
  depth: []
  errors:
  - В n лежит число лишних копий, первая учётка не считается.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    One row per email that more than one account has.
    address: the email in canonical form (case-insensitive, outer whitespace gone), which is also the grouping key
    n: number of accounts
    keep_id: lowest id of those
    Looks like prep for a migration. Once it's cleaned up, put a unique constraint on the canonical form so it can't recur.
  covered: [purpose, normalised, count, lowest-id]
  depth: [once, unique-index]
  errors: []
  clarity: good
- id: b1
  lang: ru
  kind: weak
  text: |-
    Это запрос SELECT к таблице accounts. В нём есть группировка и несколько функций, а в результате три столбца.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It does something to the email text and there is a sort at the end. For every address you get the smallest of its ids.
  covered: [lowest-id]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    An address only one person uses never appears; this reports the shared ones. " Kim@X.io" and "kim@x.io" are the same to it, and four such accounts give n = 4, not 3. Missing (NULL) emails aren't considered, and the table is left as it was.
  covered: [purpose, normalised, count]
  depth: [nulls]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Reports duplicated emails, with case and outer whitespace ignored. An address has to occur at least three times to be listed. keep_id is the average of the ids in the group.
  covered: [purpose, normalised]
  depth: []
  errors:
  - "An address has to occur at least three times to be listed."
  - "keep_id is the average of the ids in the group."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Running it overwrites every saved email with its lowercase form. It shows which emails several accounts have in common, biggest groups on top.
  covered: [purpose, order]
  depth: []
  errors:
  - "Running it overwrites every saved email with its lowercase form."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Looks for emails registered more than once and says how many times. Addresses are compared ignoring dots and plus signs.
  covered: [purpose, count]
  depth: []
  errors:
  - "Addresses are compared ignoring dots and plus signs."
  clarity: good
