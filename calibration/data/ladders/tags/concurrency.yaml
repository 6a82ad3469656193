snippet: blocking-ring-buffer
tag: concurrency
normal:
  weak: >-
    It stores things in an array. There is one lock around every access.
  regular: >-
    This is a first-in, first-out queue of fixed size that threads use to pass items to each
    other. A thread that puts an item has to wait while it is full. A single lock protects every
    access to it.
  good: >-
    This is a first-in, first-out queue of fixed size that threads use to pass items to each
    other. A thread that puts an item has to wait while it is full. A thread that takes one
    has to wait while it is empty. After each put or take, one waiting thread on the other side
    is woken. A single lock protects every access to it.
  perfect: >-
    This is a first-in, first-out queue of fixed size that threads use to pass items to each
    other. A thread that puts an item has to wait while it is full. A thread that takes one
    has to wait while it is empty. After each put or take, one waiting thread on the other side
    is woken. A single lock protects every access to it. If it is created with size zero, every
    put hangs forever. There is no way to close it, so readers also hang once the writers stop.
    Java's own ArrayBlockingQueue already does all this.
hardcore:
  weak: >-
    It holds items in slots. A single ReentrantLock guards every access.
  regular: >-
    It is a bounded FIFO queue shared by producer and consumer threads. A single ReentrantLock
    guards every access to slots, head and count. put blocks while the buffer is full.
  good: >-
    It is a bounded FIFO queue shared by producer and consumer threads. A single ReentrantLock
    guards every access to slots, head and count. put blocks while the buffer is full. take
    blocks while it is empty. Each operation signals exactly one waiter on the opposite condition.
  perfect: >-
    It is a bounded FIFO queue shared by producer and consumer threads. A single ReentrantLock
    guards every access to slots, head and count, so count always stays between 0 and the capacity
    and each item is taken once. put blocks while the buffer is full. take blocks while it is
    empty. Each operation signals exactly one waiter on the opposite condition. Each await sits
    in a loop because the condition can be false again on waking, as when reader B takes the
    only item before the signalled reader A runs. With size 0 the buffer is always full, so
    every put blocks forever. ArrayBlockingQueue is the standard equivalent.
