# Answers and labels are model-written.
snippet: campaign-suppression-list
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Gets the emails we are allowed to send this campaign to. An address is dropped only when it has more than three bounces.
  covered: [purpose]
  depth: []
  errors:
  - |-
    An address is dropped only when it has more than three bounces.
- id: a2
  lang: en
  kind: wrong
  text: |-
    People who unsubscribed from this campaign are left out. Opt-outs with a NULL campaign are ignored.
  covered: [opted-out]
  depth: []
  errors:
  - |-
    Opt-outs with a NULL campaign are ignored.
- id: a3
  lang: en
  kind: wrong
  text: |-
    Three or more bounces exclude an address. Only contacts from the :embargoed country are kept.
  covered: [bounces]
  depth: []
  errors:
  - |-
    Only contacts from the :embargoed country are kept.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Контакты из страны под эмбарго отсекаются. Те, у кого страна NULL, в выборку попадают.
  covered: [country]
  depth: []
  errors:
  - |-
    Те, у кого страна NULL, в выборку попадают.
- id: a5
  lang: en
  kind: wrong
  text: |-
    an optout with no campaign id counts for all campaigns. the bounces have to be in a row. an email shows up once per contact row
  covered: [global]
  depth: []
  errors:
  - |-
    the bounces have to be in a row.
  - |-
    an email shows up once per contact row
- id: a6
  lang: en
  kind: wrong
  text: |-
    Builds the list of eligible recipients for a campaign. Someone we have never mailed before won't be on it.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Someone we have never mailed before won't be on it.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Тих, хто відписався від цієї кампанії, виключено. Відмови доставки рахуються лише в межах цієї ж кампанії.
  covered: [opted-out]
  depth: []
  errors:
  - |-
    Відмови доставки рахуються лише в межах цієї ж кампанії.
- id: a8
  lang: en
  kind: wrong
  text: |-
    DISTINCT makes each address appear once. Emails are trimmed and lowercased before being compared.
  covered: []
  depth: [once]
  errors:
  - |-
    Emails are trimmed and lowercased before being compared.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Отписка без id кампании действует на все рассылки. Возвраты старше 30 дней отбрасываются.
  covered: [global]
  depth: []
  errors:
  - |-
    Возвраты старше 30 дней отбрасываются.
- id: a10
  lang: en
  kind: weak
  text: |-
    Opting out of a different campaign doesn't exclude you, opting out of this one does. A contact with no deliveries can still be included.
  covered: [opted-out]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Selects who may get the campaign, minus addresses with at least 3 bounces and anyone in the embargoed country. Two bounces are still OK.
  covered: [purpose, bounces, country]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    The IS NOT NULL is not redundant, a single NULL in the list would make NOT IN reject everybody. The result has no guaranteed order.
  covered: []
  depth: [null-guard]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Успешная доставка счётчик не сбрасывает, три старых возврата исключают адрес навсегда. Сам запрос ничего не отправляет.
  covered: []
  depth: [old-bounces]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    you dont need to both opt out and bounce, either is enough to be dropped. only the email column comes back
  covered: []
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a SELECT on the contacts table. It has two subqueries and two named parameters.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: uk
  kind: regular
  text: |-
    Запит збирає адреси, на які можна надіслати розсилку. Там є щось про відписки та підрахунок доставок. Контакти з країни під ембарго не потрапляють.
  covered: [purpose, country]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    Works out who we're allowed to mail. Unsubscribing from some other campaign doesn't keep you off, but unsubscribing from this one does, and so does an opt-out with the campaign left blank. Two bounces are still fine, the third gets you dropped. Never having been mailed is no obstacle.
  covered: [purpose, opted-out, global, bounces]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Builds the recipient list for a campaign. Addresses only get dropped for bouncing once they reach five bounces. Anyone who unsubscribed from this campaign is left out.
  covered: [purpose, opted-out]
  depth: []
  errors:
  - Addresses only get dropped for bouncing once they reach five bounces.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Gets the emails a campaign can go to, minus the embargoed country and anything that bounced 3+ times. Unsubscribe rows where the campaign is empty have no effect on anybody.
  covered: [purpose, bounces, country]
  depth: []
  errors:
  - Unsubscribe rows where the campaign is empty have no effect on anybody.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Addresses with fewer than three bounces are excluded. So are people living in the embargoed country. The query gives the mailing list for one campaign.
  covered: [purpose, country]
  depth: []
  errors:
  - Addresses with fewer than three bounces are excluded.
  clarity: good
