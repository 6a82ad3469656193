# Answers and labels are model-written.
snippet: reactive-proxy-effects
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    proxy with get and set, and a global called active. it kind of watches the object?? launch is for jobs
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a2
  lang: en
  kind: regular
  text: |-
    A mini version of Vue's reactive + watchEffect. launch executes your callback right away. Any wrapped property it touches gets a note that this callback uses it. Change one of those properties later and the callback runs again.
  covered: [purpose, tracks, immediate]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    in set if Object.is says its the same value we return early and nobody is rerun. run starts with detach which takes the job out of all sets it was in before. launch also returns detach so you can switch the job off from outside
  covered: [same-value, refreshes, stop]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Реактивність на Proxy: ефект сам перезапускається, коли змінюються поля, які він читав. Підписка відбувається в get, туди записується поточний active. Працює лише на один рівень, зміну всередині вкладеного об'єкта ніхто не помітить.
  covered: [purpose, tracks]
  depth: [shallow]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Auto-tracking effects, they re-execute when state they depend on is modified.
    - get trap: subscribe the currently running job to that key
    - before every run the job drops all its subscriptions, so a branch that's no longer taken stops mattering
    - set loops over a copy because jobs leave and rejoin the Set while it's iterating
    - job !== active keeps count++ inside an effect from recursing forever
    - return value of launch = dispose
    No scheduler, everything is sync.
  covered: [purpose, tracks, refreshes, stop]
  depth: [self-write, snapshot]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Маленькая система реактивности, как в MobX. Функция из launch сразу выполняется, и при чтении полей прокси запоминает, что она от них зависит. При записи в такое поле она вызывается снова, если только значение не осталось прежним. В finally в active возвращается внешний эффект, поэтому вложенные launch и исключения ничего не ломают.
  covered: [purpose, immediate, same-value, tracks]
  depth: [restores]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    This is a reactivity core: effects re-execute whenever state they have read is changed. launch runs the effect immediately and marks it as active, and the proxy's get trap subscribes the active effect to each key it reads. A write reruns the k subscribers of that key, so O(k) runs, unless the value is the same as before. Every run begins by discarding the previous subscriptions. The returned function unsubscribes the effect.

    The outer effect is put back in a finally, so nesting and exceptions are safe. An effect that writes a key it reads won't trigger itself. Two limits: nested objects aren't proxied, so mutating them goes unnoticed, and reads after an await aren't tracked.
  covered: [purpose, tracks, same-value, refreshes, immediate, stop]
  depth: [self-write, restores, shallow, synchronous-reads, fan-out]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Signals-style reactivity: functions are rerun when data they use changes. Reads through the proxy register the current job for that key. If you set three properties back to back, the effect runs only once at the end. Call the function returned by launch to stop it.
  covered: [purpose, tracks, stop]
  depth: []
  errors:
  - If you set three properties back to back, the effect runs only once at the end.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    launch runs fn one time at start and again each time when its fields change the jobs are notified before the new value is stored so they still see the old one links is one global map for all wrapped objects
  covered: [purpose, immediate]
  depth: []
  errors:
  - the jobs are notified before the new value is stored so they still see the old one
  - links is one global map for all wrapped objects
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Эффекты перезапускаются при изменении данных, которые они используют. Если присвоить то же самое значение, перезапуска не будет. Зависимости собираются только при первом запуске и дальше уже не меняются.
  covered: [purpose, same-value]
  depth: []
  errors:
  - Зависимости собираются только при первом запуске и дальше уже не меняются.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    wrap makes a deep clone of target and proxies the clone, so the original never changes. While a job is running, each key it reads gets the job added to its Set. Old links are wiped at the start of each run. A job is skipped if it's the one doing the write, which avoids infinite loops.
  covered: [tracks, refreshes]
  depth: [self-write]
  errors:
  - wrap makes a deep clone of target and proxies the clone, so the original never changes.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This is a curry helper. It collects arguments across several calls until there are as many as fn.length, then invokes the function with all of them. Closures are a powerful feature of JavaScript.
  covered: []
  depth: []
  errors:
  - This is a curry helper.
  - It collects arguments across several calls until there are as many as fn.length, then invokes the function with all of them.
  clarity: good
- id: b1
  lang: uk
  kind: weak
  text: |-
    Тут є дві функції та одна глобальна змінна. Перша приймає об'єкт і повертає Proxy, а друга приймає функцію.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There's an Object.is comparison and some detach helper. launch calls the function you give it once, right away.
  covered: [immediate]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    An effect that looked at state.price gets subscribed by that read and fires again when price changes, but not for keys it never touched. Writing 7 over 7 does nothing. There's no batching, three changes mean three runs. Call what launch returned and it won't fire any more.
  covered: [purpose, tracks, same-value, stop]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Small reactivity system that reruns effects when their data changes. Reads through the proxy register the current effect. The function returned by launch rolls the object back to its original values.
  covered: [purpose, tracks]
  depth: []
  errors:
  - "The function returned by launch rolls the object back to its original values."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Functions rerun automatically when a property they used is changed. If you set several fields back to back, the effect fires just once at the end. Each also runs straight away when launched.
  covered: [purpose, immediate]
  depth: []
  errors:
  - "If you set several fields back to back, the effect fires just once at the end."
  clarity: good
- id: b6
  lang: ru
  kind: wrong
  text: |-
    Старые зависимости функции очищаются только перед первым запуском. Это реактивность: функция перезапускается, когда меняются прочитанные ею свойства. Запись того же значения ничего не запускает.
  covered: [purpose, same-value]
  depth: []
  errors:
  - "Старые зависимости функции очищаются только перед первым запуском."
  clarity: good
