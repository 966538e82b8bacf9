"""Starts the recording process and talks to it, by means that Linux, macOS and Windows all have."""

import contextlib
import json
import os
import queue
import secrets
import signal
import subprocess
import sys
import threading
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, Listener
from typing import IO, Any

from torchxref.verify.child import Ended, how_it_ended

CONNECTION_VARIABLE = "TORCHXREF_RECORDER"
_TAIL_BYTES = 2000
_SECONDS_BETWEEN_LOOKS = 0.1


class RecorderProcess:
    """The standard streams belong to the script, so the two talk through a local socket or a named pipe."""

    def __init__(self, task: object) -> None:
        key = secrets.token_hex()
        # A socket's path must be short, which one under TMPDIR may not be. Linux can do without a path.
        address = f"\0torchxref-{secrets.token_hex(8)}" if sys.platform == "linux" else None
        self._listener = Listener(address, authkey=key.encode())
        # Spinning threads would take the cores from the C++. A loop over a set of texts must keep its order,
        # or each `port` would write other code. The script must take its own CPU branch.
        defaults = {"OMP_WAIT_POLICY": "PASSIVE", "PYTHONHASHSEED": "0"}
        environment = defaults | os.environ | {"CUDA_VISIBLE_DEVICES": "-1"}
        self._process = subprocess.Popen(
            # -P: a `random.py` in the working folder must not replace the library's before the script starts.
            [sys.executable, "-P", "-m", "torchxref.verify.recorder"],
            env=environment | {CONNECTION_VARIABLE: json.dumps([address or self._listener.address, key])},
            stdin=subprocess.DEVNULL if os.isatty(0) else None,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._connection: Connection | None = None
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._tail = b""
        self._tail_reader = threading.Thread(
            target=self._keep_tail, args=(self._process.stderr,), daemon=True
        )
        self._tail_reader.start()
        threading.Thread(target=self._converse, args=(task,), daemon=True).start()

    def send(self, request: object) -> None:
        """Only after a first reply. A dead process is noticed by `receive`."""
        assert self._connection
        with contextlib.suppress(OSError):
            self._connection.send_bytes(json.dumps(request).encode())

    def receive(self) -> Any:
        while self._process.poll() is None:
            with contextlib.suppress(queue.Empty):
                return json.loads(self._replies.get(timeout=_SECONDS_BETWEEN_LOOKS))
        raise Ended(how_it_ended(self._process.returncode))

    def last_words(self) -> str:
        """Ends the process, and gives the end of its error output."""
        self._kill()
        self._tail_reader.join(timeout=2)
        return self._tail.decode(errors="replace").strip()

    def close(self) -> None:
        self._kill()
        self._listener.close()

    def _converse(self, task: object) -> None:
        with (
            contextlib.suppress(EOFError, OSError, AuthenticationError),
            self._listener.accept() as connection,
        ):
            self._connection = connection
            self.send(task)
            while True:
                self._replies.put(connection.recv_bytes())

    def _kill(self) -> None:
        if hasattr(os, "killpg"):  # with the processes that the script started
            # macOS refuses for a group whose members have all ended.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.terminate()
        self._process.wait()

    def _keep_tail(self, stream: IO[bytes]) -> None:
        with stream:
            while more := os.read(stream.fileno(), 2**16):
                self._tail = (self._tail + more)[-_TAIL_BYTES:]
