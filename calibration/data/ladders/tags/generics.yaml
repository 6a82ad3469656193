snippet: aligned-bump-arena
tag: generics
normal:
  weak: >-
    It is a class with a template. It hands out objects one after the other from a fixed block
    of memory.
  regular: >-
    It hands out objects of any type T one after the other from a fixed block of Bytes bytes.
    The position is first rounded up to the alignment that T needs.
  good: >-
    It hands out objects of any type T one after the other from a fixed block of Bytes bytes.
    The position is first rounded up to the alignment that T needs. The object is then built
    directly inside the block, and you get a T pointer with no cast. T must have a trivial destructor,
    because none is ever called.
  perfect: >-
    It hands out objects of any type T one after the other from a fixed block of Bytes bytes.
    The position is first rounded up to the alignment that T needs. The object is then built
    directly inside the block, and you get a T pointer with no cast. Args is a variadic pack
    that perfectly forwards whatever you pass to T's constructor. T must have a trivial destructor,
    because none is ever called. So the compiler rejects a std::string, but it cannot stop you
    from using a pointer after a reset.
hardcore:
  weak: >-
    It is a class template. It allocates objects sequentially from a fixed-size block.
  regular: >-
    It is a bump allocator that allocates objects sequentially from a fixed block of Bytes bytes.
    For each T the offset is rounded up to alignof(T).
  good: >-
    It is a bump allocator that allocates objects sequentially from a fixed block of Bytes bytes.
    For each T the offset is rounded up to alignof(T). Placement new constructs the T in place
    within the block. T is given explicitly, while the variadic pack Args is deduced and perfectly
    forwards the constructor's arguments.
  perfect: >-
    It is a bump allocator that allocates objects sequentially from a fixed block of Bytes bytes.
    For each T the offset is rounded up to alignof(T). Placement new constructs the T in place
    within the block. T is given explicitly, while the variadic pack Args is deduced and perfectly
    forwards the constructor's arguments. T is constrained to be trivially destructible, since
    no destructor is ever run. So make<int>(1) compiles and returns int*, and make<std::string>()
    is rejected. The type carries no lifetime, so not using a pointer after reset is left to
    the caller.
