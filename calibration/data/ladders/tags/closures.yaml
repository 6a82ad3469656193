snippet: functional-options
tag: closures
normal:
  weak: >-
    It is about mail. New makes a client out of a host and some optional settings.
  regular: >-
    New makes a client out of a host and some optional settings. Each option is a closure that
    holds on to its argument and writes it into the client later. Whatever you don't set keeps
    its default.
  good: >-
    New makes a client out of a host and some optional settings. Each option is a closure that
    holds on to its argument and writes it into the client later. Every call to Port or Timeout
    captures its own value. Whatever you don't set keeps its default. This is Go's functional
    options pattern. If you pass Port twice, the later one wins.
  perfect: >-
    New makes a client out of a host and some optional settings. Each option is a closure that
    holds on to its argument and writes it into the client later. Every call to Port or Timeout
    captures its own value, which nothing outside can change, and New passes in the client.
    Whatever you don't set keeps its default. This is Go's functional options pattern. If you
    pass Port twice, the later one wins. The time is linear in the number of options. A plain
    config struct would be simpler, but it couldn't distinguish a zero from a setting left out.
hardcore:
  weak: >-
    It defines a few types. New constructs a Client from a host and optional settings.
  regular: >-
    New constructs a Client from a host and optional settings. Each option is a closure that
    captures n or d and assigns it to the client when it is later invoked. Fields that no option
    sets keep their defaults.
  good: >-
    New constructs a Client from a host and optional settings. Each option is a closure that
    captures n or d and assigns it to the client when it is later invoked. Each call of Port
    or Timeout makes a separate environment. Fields that no option sets keep their defaults.
    This is the functional options idiom. Applying n options takes O(n) time.
  perfect: >-
    New constructs a Client from a host and optional settings. Each option is a closure that
    captures n or d and assigns it to the client when it is later invoked. The captured variable
    lives as long as the option and is only ever read, so one option can be reused from many
    goroutines. Fields that no option sets keep their defaults. This is the functional options
    idiom. Applying n options takes O(n) time. Given Port(80) and then Port(443), the last one
    wins. Every option must be non-nil, since calling a nil function panics. A config struct
    is simpler but cannot distinguish a zero value from an unset one.
