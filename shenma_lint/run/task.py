"""The work on one file, as it can be sent to another process."""

from collections.abc import Collection

from shenma_lint.checks import all_faults
from shenma_lint.checks.duplicates import LocPositions, Places
from shenma_lint.core import dates
from shenma_lint.core.columns import TooManyOrigins, rows_with
from shenma_lint.core.model import FileReport, Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.reading.load import Loader
from shenma_lint.run.findings import file_report
from shenma_lint.run.overlap import Fingerprints, fingerprints
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, Problem


class Job:
    def __init__(self, path: str, settings: Settings, listed: bool = True) -> None:
        self.path = path
        self.settings = settings
        self.site = settings.site(path)
        self.listed = listed
        self.wants_newest = False
        self.wants_fingerprints = False
        self.suspects: Collection[int] = ()  # hashes that other files of the tree have too
        self.earlier: Places = {}

    def loader(self) -> Loader:
        return Loader(self.path, self.site.engines, self.listed)

    def newest(self, sitemap: Sitemap) -> str | None:
        return dates.newest(sitemap.columns.get("lastmod", []), bool(self.site.engines.w3c_only))

    def check(self) -> tuple[FileReport, str | None, Fingerprints]:
        """One file's trouble does not stop the others from being checked."""
        try:
            return self._check()
        except TooManyOrigins as problem:
            message = Message("cannot-check", path=shown(self.path), reason=problem.message)
        except Problem as problem:
            message = problem.message
        except MemoryError:
            message = Message("cannot-check", path=shown(self.path), reason=Message("out-of-memory"))
        report = FileReport(self.path)
        report.checked, report.problem = False, message
        return report, None, {}

    def _check(self) -> tuple[FileReport, str | None, Fingerprints]:
        sitemap = self.loader().load()
        found = all_faults(sitemap, self.site, earlier=self.earlier)
        return (
            file_report(self.path, sitemap, found, self.settings),
            self.newest(sitemap) if self.wants_newest else None,
            fingerprints(sitemap.urls.distinct) if self.wants_fingerprints else {},
        )

    def suspect_positions(self) -> dict[str, tuple[int, int]]:
        """Where each URL whose hash is suspect first stands."""
        sitemap = self.loader().load()
        suspects, positions = set(self.suspects), LocPositions(sitemap)
        rows = rows_with(map(hash, sitemap.urls.values), suspects)
        return {sitemap.urls.values[row]: positions.of(row) for row in reversed(rows)}
