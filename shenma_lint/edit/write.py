"""Changes files so that each is whole, old or new, whatever goes wrong, and no temporary file stays."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from shenma_lint.core.paths import display_path, upwards
from shenma_lint.reading.unpack import pack
from shenma_lint.run.interrupts import treat_termination_as_interrupt, uninterrupted
from shenma_lint.text.language import Message, RunError, os_reason


class Transaction:
    """A context manager. Content waits in temporary files, and takes its place only if the block succeeds."""

    def __init__(self) -> None:
        self._temporaries: dict[str, str] = {}  # by the real path that each will become
        self._removals: list[str] = []

    def __enter__(self) -> "Transaction":
        treat_termination_as_interrupt()
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        with uninterrupted():
            try:
                if not error_type:
                    self._commit()
            finally:
                for temporary in self._temporaries.values():
                    with suppress(OSError):
                        os.remove(temporary)

    def write(self, path: str, content: bytes) -> None:
        with _naming(path):
            old = _writable_status(path)
            folder = next(filter(os.path.isdir, upwards(os.path.dirname(path))))
            temporary = self._temporaries[path] = os.path.join(folder, f".shenma-{os.urandom(8).hex()}.tmp")
            # A private file's content must not be open to others even for a moment.
            mode = 0o600 if old else 0o666
            with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(pack(path, content))
                file.flush()
                os.fsync(file.fileno())
            if old:
                _keep_ownership(temporary, old)
                os.chmod(temporary, stat.S_IMODE(old.st_mode))

    def remove(self, path: str) -> None:
        with _naming(path):
            _writable_status(path)
        self._removals.append(path)

    def _commit(self) -> None:
        for path, temporary in self._temporaries.items():
            with _naming(path):
                os.makedirs(os.path.dirname(path), exist_ok=True)
                os.replace(temporary, path)
        for path in self._removals:
            with _naming(path):
                os.remove(path)


def _keep_ownership(path: str, old: os.stat_result) -> None:
    if sys.platform != "win32":
        # One by one: only root may set the owner, but any member may set the group.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)


def _writable_status(path: str) -> os.stat_result | None:
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return None
    # Renaming over a read-only file would succeed, against its owner's wish.
    if not status.st_mode & 0o222 or not os.access(path, os.W_OK):
        raise RunError(Message("cannot-write", path=display_path(path), reason=Message("read-only")))
    return status


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunError(Message("cannot-write", path=display_path(path), reason=os_reason(error))) from None
