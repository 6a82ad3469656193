# Answers and labels are model-written.
snippet: rollback-on-drop
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    wrapper around a mutable reference with lifetimes, and it does something special in drop
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Basically a transaction for one variable, either all your edits stick or none do. It clones the value when you begin. Nothing is written to disk.
  covered: [purpose, snapshot]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    begin makes a backup and if the edit gets dropped the backup is copied over the target unless you called finish which sets it to None so your changes are kept
  covered: [snapshot, restores, commits]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Это RAII-гард. Через value() правим сам оригинал, а не копию. Если гард вышел из области видимости без finish, на место возвращается старое значение.
  covered: [direct, restores]
  depth: [raii]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Commit-or-rollback for a value. A clone is stashed up front. finish() throws the clone away and so makes the edits permanent. Without it the destructor puts the clone back. That covers bailing out with ? or a panic too. Note drop still runs after finish, it just has nothing to do.
  covered: [purpose, snapshot, restores, commits]
  depth: [panic]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Щось на кшталт транзакції: або всі зміни, або жодної. На початку знімається повна копія, для великого вектора це O(n), журнал змін обійшовся б без такого копіювання. Редагуємо при цьому сам оригінал. Поки Edit живий, через &mut ніхто інший до значення не дістанеться.
  covered: [purpose, snapshot, direct]
  depth: [time, undo-log, exclusive]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Edit makes a group of modifications atomic: they are all kept or all undone. begin takes a clone of the current value. value() then exposes the real object, so edits happen in place. Calling finish forgets the clone, which leaves the edits standing. If the guard is destroyed without that, it writes the clone back.
    This is the RAII scope-guard pattern, so the undo also happens on an early error return or during a panic. The mutable borrow means nobody else can see the half-edited state. The price is the initial clone, linear in the size of the data.
  covered: [purpose, snapshot, direct, restores, commits]
  depth: [time, panic, raii, exclusive]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    All-or-nothing editing. It clones the value at the beginning. You then modify the clone, and finish copies it over the original.
  covered: [purpose, snapshot]
  depth: []
  errors:
  - You then modify the clone, and finish copies it over the original.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    scope guard. when it drop without finish the old value is come back. finish return the edited value to the caller. T need to be Copy for this
  covered: [restores]
  depth: [raii]
  errors:
  - finish return the edited value to the caller
  - T need to be Copy for this
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    A backup is taken in begin, and finish clears it so the new state stays. Each call to value() adds another checkpoint, so you can step back one change at a time.
  covered: [snapshot, commits]
  depth: []
  errors:
  - Each call to value() adds another checkpoint, so you can step back one change at a time.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Мини-транзакция над значением. Если не закоммитить, деструктор вернёт сохранённую копию. Если внутри Edit вызвать begin и сразу finish, в target окажется None.
  covered: [purpose, restores]
  depth: []
  errors:
  - Если внутри Edit вызвать begin и сразу finish, в target окажется None.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    RAII guard drop clone rollback commit transaction lifetime borrow Option take panic snapshot
  covered: []
  depth: []
  errors: []
  clarity: unreadable
