"""A file that is no sitemap: the rule `root`, unless there is evidence that it was never meant as one."""

from collections.abc import Iterator

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.paths import STDIN
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap
from shenma_lint.reading.sniff import starts_with_url
from shenma_lint.text.language import Message, did_you_mean


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    kind = sitemap.format
    offset, tag, _ = sitemap.failure
    if kind in ("feed", "text") and (engine := context.settings.engine.refusing(kind)):
        yield file_fault("root", offset, Message(f"root.{kind}", engine=engine.name))
    elif kind == "misnamed-root":
        key = "root.entry" if tag in ("url", "loc") else "root.misnamed"
        yield file_fault("root", offset, Message(key, tag=tag, hint=did_you_mean(str(tag), ENTRY_TAGS)))
    elif kind in ("empty", "html", "error-page", "url-list", "lfs-pointer", "other-xml"):
        # An index can list any file, even a secret one, so none of it is quoted.
        yield file_fault("root", offset, Message(f"root.{kind}"))


def skip_reason(sitemap: Sitemap, context: Context) -> Message | None:
    kind = sitemap.format
    if kind == "template":
        return Message("skipped.template")
    if kind == "other-xml" and not context.is_listed and context.path != STDIN:
        return Message("skipped.other-xml")
    if kind == "feed" and not context.settings.engine.refusing("feed"):
        return Message("skipped.feed")
    is_only_found = not context.is_named and not context.is_listed
    if is_only_found and context.path.lower().endswith((".txt", ".txt.gz")):
        could_be_one = kind == "too-large" or starts_with_url(sitemap.data)
        if not could_be_one:
            return Message("skipped.notes")
    return None
