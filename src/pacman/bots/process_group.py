"""Makes the processes that a bot starts end with the bot's own."""

import os
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes.wintypes import HANDLE

    _EXTENDED_LIMITS = 9
    _KILL_ON_JOB_CLOSE = 0x2000

    def lead_group() -> None:
        """Join a new job, whose members Windows ends when this process does."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with nothing set but its flags.
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, _KILL_ON_JOB_CLOSE, *[0] * 16)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))

    def end_group(leader: int) -> None:
        """The job sees to it, once the leader has ended."""

else:
    import signal

    def lead_group() -> None:
        """It leads one already, since it was started in a session of its own."""

    def end_group(leader: int) -> None:
        with suppress(OSError):  # None of them is left.
            os.killpg(leader, signal.SIGKILL)
