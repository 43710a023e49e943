"""The rule `cname-mismatch`."""

from collections.abc import Iterator
from contextlib import suppress

from shenma_lint.checks import Context
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import is_same_site, origin_of
from shenma_lint.site.disk import Disk
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 4096


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    if not (beside := context.surroundings) or not beside.cname or not beside.rows:
        return
    hosts = _hosts_in(context.disk, beside.cname)
    if hosts and not any(is_same_site(host, beside.host) for host in hosts):
        message = Message("cname-mismatch", path=display_path(beside.cname), named=hosts[0], host=beside.host)
        yield file_fault("cname-mismatch", sitemap.offset(beside.rows[0], "loc"), message)


def _hosts_in(disk: Disk, path: str) -> list[str]:
    """One a line. People also write the scheme and a final slash."""
    with suppress(RunError):
        lines = (
            disk.read(path, _MAX_BYTES).decode("utf-8-sig", errors="replace").replace("\0", "?").splitlines()
        )
        origins = [origin_of("https://" + line.strip().rpartition("://")[2]) for line in lines]
        return [origin.host for origin in origins if origin and not origin.is_local]
    return []
