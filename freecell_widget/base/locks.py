"""Locks on open files, which only those who ask for one wait for.

The system wakes a waiter as soon as the lock is free. The libraries for this poll on Windows, or
lock the file's own bytes there, which stops every other program from reading them.
"""

import sys
from typing import IO

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE, LPVOID

    _KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
    _EXCLUSIVE = 2

    class _Overlapped(ctypes.Structure):
        _fields_ = (
            *(("Internal", LPVOID), ("InternalHigh", LPVOID)),
            *(("Offset", DWORD), ("OffsetHigh", DWORD), ("hEvent", HANDLE)),
        )

    def lock(file: IO[bytes], *, is_shared: bool) -> None:
        _on_a_byte_past_the_end("LockFileEx", file, 0 if is_shared else _EXCLUSIVE)

    def unlock(file: IO[bytes]) -> None:
        _on_a_byte_past_the_end("UnlockFileEx", file)

    def _on_a_byte_past_the_end(function: str, file: IO[bytes], *flags: int) -> None:
        handle, at_4_gigabytes = msvcrt.get_osfhandle(file.fileno()), _Overlapped(OffsetHigh=1)
        if not _KERNEL[function](HANDLE(handle), *flags, 0, 1, 0, ctypes.byref(at_4_gigabytes)):
            raise ctypes.WinError(ctypes.get_last_error())

else:
    import fcntl

    def lock(file: IO[bytes], *, is_shared: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_SH if is_shared else fcntl.LOCK_EX)

    def unlock(file: IO[bytes]) -> None:
        fcntl.flock(file, fcntl.LOCK_UN)
