snippet: atomic-file-swap
tag: resources
normal:
  weak: >-
    It is a context manager. Your code gets a temporary file to write to.
  regular: >-
    It replaces a file atomically, so nobody ever reads it half written. The with block does
    its writing in a temporary file. If all goes well, that file is renamed over the real one.
  good: >-
    It replaces a file atomically, so nobody ever reads it half written. The with block does
    its writing in a temporary file, which is closed on every path. The data is synced to disk
    before the rename. If all goes well, that file is renamed over the real one. If anything
    raises, the temporary file is removed.
  perfect: >-
    It replaces a file atomically, so nobody ever reads it half written. The with block only
    borrows a temporary file to write to, and that file is closed on every path. It is created
    in the same folder as the target, because renaming does not work across filesystems. The
    data is synced to disk before the rename. If all goes well, that file is renamed over the
    real one. If anything raises, the temporary file is removed. Only a killed process would
    leave it behind. If the block writes nothing, the target is replaced by an empty file.
hardcore:
  weak: >-
    It is a generator with a decorator. The caller's block writes to a temporary file.
  regular: >-
    It publishes a file atomically, so a reader never observes partial content. The caller's
    block writes to a temporary file from mkstemp, whose descriptor out owns. On success os.replace
    renames that file over the target.
  good: >-
    It publishes a file atomically, so a reader never observes partial content. The caller's
    block writes to a temporary file from mkstemp, whose descriptor out owns and closes on every
    exit. flush and fsync force the data to disk before the rename. On success os.replace renames
    that file over the target. On any exception the temporary file is unlinked, after it has
    been closed.
  perfect: >-
    It publishes a file atomically, so a reader never observes partial content. The caller's
    block writes to a temporary file from mkstemp, whose descriptor out owns and closes exactly
    once. That file is created in the target's directory, since a rename cannot cross filesystems.
    flush and fsync force the data to disk before the rename. On success os.replace renames
    that file over the target. On any exception the temporary file is unlinked, after it has
    been closed. It is therefore either renamed or deleted, unless the process is killed. A
    block of just pass writes nothing and leaves the target as a 0-byte file. If two writers
    run concurrently, the last to finish wins.
