"""Seeded sitemaps of several shapes."""

import gzip
import random
from urllib.parse import quote

SITE = "https://m.example.com"
HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"{more}>\n'
EXTENSIONS = ' xmlns:xhtml="http://www.w3.org/1999/xhtml" xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"'
WORDS = ("tea", "rice", "noodles", "bamboo", "silk", "porcelain", "lantern", "garden", "river", "market")
CHINESE = [quote(char) for char in "绿茶米饭面条竹子丝绸瓷器灯笼花园河流市场"]


ODD_ENTRIES = (
    "<title>Tea</title>",
    "<lastmod/>",
    "<image:image><image:caption>tea > rice</image:caption></image:image>",
)
FORBIDDEN = "/admin/ /cgi-bin/ /search /tmp/ /user/ /login /*?s= /*.pdf$ /*/feed/ /wp-*.php"
RULES = [*FORBIDDEN.split(), *(f"/{word}/drafts/" for word in WORDS)]
ROBOTS = "User-agent: *\n" + "".join(f"Disallow: {rule}\n" for rule in RULES)
PAGE_HEAD = """<!doctype html>
<html lang="zh-CN"><head><meta charset="utf-8"><title>绿茶</title>
{tags}<link rel="canonical" href="{url}">
<style>{styles}</style><script>window.a = 1 < 2</script>
</head><body>
"""


def entry(rng, name, shape):
    """Every URL and nearly every lastmod is different, which is the costly case."""
    slug = "-".join(rng.choices(WORDS, k=3))
    if shape == "encoded":
        slug = "".join(rng.choices(CHINESE, k=8))
    loc = f"{SITE}/{rng.choice(WORDS)}/{slug}/{name}.html" + (
        "?from=map&amp;v=2" if shape == "encoded" else ""
    )
    day = f"{rng.randint(2015, 2024)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    clock = f"{rng.randrange(24):02}:{rng.randrange(60):02}:{rng.randrange(60):02}"
    fields = {
        "loc": loc.replace(SITE, "http://localhost:4000") if shape == "faulty" else loc,
        "lastmod": f"{day}T{clock}" + ("+0800" if shape == "bad-dates" else "+08:00"),
        "changefreq": rng.choice(("daily", "weekly", "monthly")),
        "priority": f"0{',' if shape == 'faulty' else '.'}{rng.randint(1, 9)}",
    }
    lines = [f"<{tag}>{value}</{tag}>" for tag, value in fields.items()]
    if shape == "reordered":
        lines.reverse()
    if shape == "extensions":
        lines += [
            f'<xhtml:link rel="alternate" hreflang="{code}" href="{loc}?{code}"/>' for code in ("zh", "en")
        ]
        lines.append(f"<image:image><image:loc>{SITE}/{name}.jpg</image:loc></image:image>")
    if shape == "one-line":
        return f"<url>{''.join(lines)}</url>"
    return "  <url>\n" + "".join(f"    {line}\n" for line in lines) + "  </url>\n"


def write_site(folder, files, urls, shape="plain", seed=1):
    """Writes standard files and, if there are several, an index. Returns the standard files' names."""
    folder.mkdir()
    rng = random.Random(seed)
    suffix, opener = (".xml.gz", gzip.open) if shape == "gzip" else (".xml", open)
    names = [f"sitemap-{number}{suffix}" for number in range(files)]
    for number, name in enumerate(names):
        with opener(
            folder / name, "wt", encoding="utf-8", newline="\r\n" if shape == "crlf" else "\n"
        ) as file:
            entries = [entry(rng, number * urls + row, shape) for row in range(urls)]
            if shape == "odd":
                odd = ODD_ENTRIES[number % len(ODD_ENTRIES)]
                entries[rng.randrange(urls)] = f"<url><loc>{SITE}/odd/{number}</loc>{odd}</url>\n"
            file.write(HEAD.format(root="urlset", more=EXTENSIONS if shape in ("extensions", "odd") else ""))
            file.writelines(entries)
            file.write("</urlset>\n")
    if files > 1:
        site = "http://localhost:4000" if shape == "faulty" else SITE
        rows = [
            f"<sitemap><loc>{site}/{name}</loc><lastmod>2024-12-29</lastmod></sitemap>\n" for name in names
        ]
        index = HEAD.format(root="sitemapindex", more="") + "".join(rows) + "</sitemapindex>\n"
        (folder / "sitemap.xml").write_text(index, "utf-8")
    return names


def write_pages(folder, count, size):
    """A built site: pages of about this size, each in a folder of its own, and their sitemap."""
    tags = "".join(f'<meta property="og:{word}" content="{" ".join(WORDS)}">\n' for word in WORDS * 2)
    tags += "".join(f'<link rel="stylesheet" href="/css/{word}.css">\n' for word in WORDS[:5])
    paragraph = f"<p>{' '.join(WORDS)} 绿茶米饭面条</p>\n"
    urls = [f"{SITE}/{WORDS[number % len(WORDS)]}/{number}/" for number in range(count)]
    for url in urls:
        head = PAGE_HEAD.format(tags=tags, url=url, styles="a{color:red}" * 100).encode()
        (page := folder / url.removeprefix(SITE + "/") / "index.html").parent.mkdir(parents=True)
        page.write_bytes(head + paragraph.encode() * ((size - len(head)) // len(paragraph.encode())))
    entries = "".join(f"<url><loc>{url}</loc></url>\n" for url in urls)
    (folder / "sitemap.xml").write_text(HEAD.format(root="urlset", more="") + entries + "</urlset>\n")
