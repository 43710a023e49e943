"""The hint for a file that is missing: another one with nearly its name."""

from collections.abc import Container

from shenma_lint.core.paths import display_path
from shenma_lint.files.disk import Disk

# Comparing names is slow, and a near name is only a hint.
_MAX_COMPARISONS = 20_000
_MAX_NAME_LENGTH = 255


def near_name(disk: Disk, folder: str, below: str, taken: Container[str], missing: int) -> str | None:
    """`contact.html` for `contcat.html`. Files that other entries have `taken` are not offered."""
    from difflib import get_close_matches

    subfolder, _, name = below.removesuffix("/").rpartition("/")
    listing = disk.listing(folder, subfolder)
    if len(listing) * missing > _MAX_COMPARISONS:
        return None
    spare = {}
    for other, path in listing.items():
        file = disk.listing(path).get("index.html") if other.endswith("/") else path
        if file and file not in taken and file.lower().endswith((".xml", ".gz", ".html", ".htm")):
            spare[_stem(other)] = file
    for stem in get_close_matches(_stem(name[:_MAX_NAME_LENGTH]), spare, n=1, cutoff=0.8):
        return display_path(spare[stem])
    return None


def _stem(name: str) -> str:
    return name.lower().removesuffix("/").partition(".")[0]
