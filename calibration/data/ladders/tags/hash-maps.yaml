snippet: layered-settings-merge
tag: hash-maps
normal:
  weak: >-
    It makes some copies. It combines two dictionaries into one.
  regular: >-
    It combines two dictionaries into one. If a key has a plain value in both, the one from
    the patch is used. Keys that only the base has are carried over.
  good: >-
    It combines two dictionaries into one. If a key has a plain value in both, the one from
    the patch is used. Keys that only the base has are carried over. Setting a key to None in
    the patch deletes it from the result. The two input dictionaries are left as they were.
  perfect: >-
    It combines two dictionaries into one. If a key has a plain value in both, the one from
    the patch is used. Keys that only the base has are carried over. Setting a key to None in
    the patch deletes it from the result. Where both have a dictionary under a key, those are
    merged in turn. If the patch has a dictionary where the base has a plain value, the dictionary
    replaces it. The two input dictionaries are left as they were. A simple dict.update would
    not do, as it is shallow and would overwrite whole nested sections.
hardcore:
  weak: >-
    It calls deepcopy a lot. It merges the two dictionaries base and patch.
  regular: >-
    It merges the two dictionaries base and patch into a new one. For a key with a non-dictionary
    value in both, the patch's value takes precedence. Keys present only in base are retained.
  good: >-
    It merges the two dictionaries base and patch into a new one. For a key with a non-dictionary
    value in both, the patch's value takes precedence. Keys present only in base are retained.
    A key mapped to None in patch is omitted from the result. Neither argument is mutated. Each
    lookup is O(1) on average, so it is O(n) in the total size.
  perfect: >-
    It merges the two dictionaries base and patch into a new one. For a key with a non-dictionary
    value in both, the patch's value takes precedence. Keys present only in base are retained.
    A key mapped to None in patch is omitted from the result. Neither argument is mutated. Each
    lookup is O(1) on average, so it is O(n) in the total size. With base {"a": 5} and patch
    {"a": {"b": 1}}, the dictionary replaces the 5. Every value is deep-copied, so the result
    never shares a mutable object with either input. dict.update is shallow and would overwrite
    nested sections whole.
