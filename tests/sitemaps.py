"""Short ways to write sitemaps. The root is on line 2, entries from line 3, and `<loc>` in column 6."""

import gzip

SITE = "https://m.example.com"
NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
XMLNS = f' xmlns="{NAMESPACE}"'
WITH_EXTENSION = XMLNS + ' xmlns:x="urn:extension"'


def url(loc="~/a", inside="", tag="url"):
    """`~` at the start of a loc stands for SITE."""
    return f"<{tag}><loc>{SITE + loc[1:] if loc.startswith('~') else loc}</loc>{inside}</{tag}>"


def urlset(*rows, root="urlset", xmlns=XMLNS, head=DECLARATION):
    return f"{head}<{root}{xmlns}>\n" + "".join(f"{row}\n" for row in rows) + f"</{root}>\n"


def locs(*values):
    return urlset(*map(url, values))


def field(name, value):
    """One entry, whose field is in line 4, column 1."""
    return urlset(url("~/a", f"\n<{name}>{value}</{name}>"))


def pages(count, folder="p", inside=""):
    return urlset(*(url(f"~/{folder}/{number}", inside) for number in range(count)))


def index(*paths, lastmod="<lastmod>2024-03-09</lastmod>"):
    return urlset(*(url(f"~/{path}", lastmod, "sitemap") for path in paths), root="sitemapindex")


def of_length(length):
    return SITE + "/" + "a" * (length - len(SITE) - 1)


def labelled(label, text):
    return text.replace("UTF-8", label)


def packed(content):
    return gzip.compress(content.encode() if isinstance(content, str) else content, mtime=0)


GOOD = locs("~/a")
BAD = field("priority", "2")


def page(head=""):
    return (
        f"<!doctype html>\n<html><head><meta charset=utf-8><title>茶</title>{head}</head><body></body></html>"
    )


def built(*more, folder="", base=""):
    """A built site of eight pages. `more` URLs come first in its sitemap."""
    names = [f"p{number}/" for number in range(8)]
    files = {f"{folder}{name}index.html": page() for name in names}
    return files | {f"{folder}sitemap.xml": locs(*more, *(f"~/{base}{name}" for name in names))}


NOINDEX = '<meta name="robots" content="noindex, follow">'
