"""Another program has a file open, as a sync client or a virus scanner does.

On Windows it really is open. Elsewhere a stand-in refuses what Windows would, and
tests/hosts/test_windows.py runs the same tests on Windows to keep the stand-in honest.
"""

import errno
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

# What the other program still lets us do with its file. None of them lets us rename or delete it.
SHARING = {"nothing": 0, "read": 1, "write": 3}


@contextmanager
def _really_held(path, lets_us):
    import _winapi as api

    mode = api.GENERIC_READ, SHARING[lets_us], api.NULL, api.OPEN_EXISTING, 0, api.NULL
    handle = api.CreateFile(str(path), *mode)
    try:
        yield
    finally:
        api.CloseHandle(handle)


@contextmanager
def _as_if_held(path, lets_us):
    def refuse(name, applies):
        real = getattr(Path, name)

        def method(self, *arguments, **options):
            if applies(self, *arguments, **options):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self))
            return real(self, *arguments, **options)

        patch.setattr(Path, name, method)

    def is_not_shared(self, mode="r", *_, **__):
        is_read = mode in ("r", "rb")
        return self == path and SHARING[lets_us] < SHARING["read" if is_read else "write"]

    with pytest.MonkeyPatch.context() as patch:
        refuse("replace", lambda *paths: path in paths)
        refuse("unlink", lambda self, **_: self == path)
        refuse("open", is_not_shared)
        yield


held = _really_held if sys.platform == "win32" else _as_if_held
