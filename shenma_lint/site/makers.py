"""Files that show that a host makes a page which is not on disk."""

import re
from contextlib import suppress

from shenma_lint.core.paths import SCRIPTS
from shenma_lint.files.disk import Disk
from shenma_lint.site.locate import page_stem
from shenma_lint.text.language import RunError

_JSON_REWRITE = rb'"(?:rewrites|routes)"\s*+:\s*+\[\s*+\{'
# A host's file, and what a rewrite looks like in it. Build settings and redirects make no page.
REWRITES = {
    "vercel.json": _JSON_REWRITE,
    "firebase.json": _JSON_REWRITE,
    "_redirects": rb"(?m)^[^#\n]*?[ \t]200\b",
    "netlify.toml": rb"(?m)^[^#\n]*?\bstatus[ \t]*+=[ \t]*+200\b",
    ".htaccess": rb"(?im)^[^#\n]*?(?:RewriteRule|FallbackResource)",
}
NO_JEKYLL = ".nojekyll"
_MAX_BYTES = 2**20
_MARKDOWN = (".md", ".markdown", ".mdx")


def maker_of_any_page(disk: Disk, folder: str) -> str | None:
    """Jekyll's `_posts` in a site's folder, or a host's file with a rewrite there or above."""
    if posts := disk.listing(folder).get("_posts/"):
        return posts
    for each in disk.folders_from(folder):
        for name, rewrite in REWRITES.items():
            path = disk.listing(each).get(name)
            with suppress(RunError):
                if path and re.search(rewrite, disk.read(path, _MAX_BYTES)):
                    return path
    return None


def source_of(disk: Disk, folder: str, below: str) -> str | None:
    """`about.md` for `about.html`, or `news/index.php` for `news/`."""
    suffixes = SCRIPTS if NO_JEKYLL in disk.listing(folder) else SCRIPTS + _MARKDOWN
    page = page_stem(below)
    for stem in (page, f"{page}/index", f"{page}/README"):
        subfolder, _, name = stem.rpartition("/")
        listing = disk.listing(folder, subfolder)
        for suffix in suffixes:
            if name + suffix in listing:
                return listing[name + suffix]
    return None
