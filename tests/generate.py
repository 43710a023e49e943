"""Seeded sitemaps, regular and odd, and mutations of them."""

from tests.sitemaps import DECLARATION, NAMESPACE, SITE

VALUES = {
    "loc": [
        *(
            f"{SITE}/{path}"
            for path in ("a", "b", "a?x&amp;y", "茶", "%E8%8C%B6", "a b", "茶 a", "&#97;", "a#b", "/a")
        ),
        *(f"{SITE}/{path}" for path in ("a?x&y", "a%2Fb c", "a？b", "%E8%8C%B6 a", "茶%20a", "{{ a }}")),
        *("None", "/a", "", "http://localhost/", "https://example.net", f"{SITE}/{'a' * 240}", f"{SITE}/a>b"),
    ],
    "lastmod": [
        "2024-03-09",
        "2024-03-09T08:30:00+08:00",
        "2024/3/9",
        "2024-03-09 08:30:00",
        "1970",
        "x",
        "",
    ],
    "changefreq": ["daily", "Daily", "none", ""],
    "priority": ["0.5", "1", "0,5", "2", ""],
}
GAPS = ["", "", "\n", "\n  ", "\r\n\t", "\r"]
EXTRAS = [
    *("<!-- 茶 -->", "<!-- <url><loc>a</loc></url> -->", "<!--</url>-->", '<x:a b="c"/>', "<x:a b='>'/>"),
    *('<x:a b="/>"></x:a>', "<x:a><x:loc>b</x:loc><loc>c</loc></x:a>", "<x:a><![CDATA[</x:a>]]></x:a>"),
    *(
        "<data>\n<display><url/></display></data>",
        "<x:a>b > c</x:a>",
        "<?pi </url> ?>",
        "<s:priority>9</s:priority>",
    ),
]
FRAGMENTS = [
    *(
        b"<",
        b">",
        b"&",
        b"&amp;",
        b"&#0;",
        b"&#127;",
        b"&#13;",
        b"&a;",
        b"]]>",
        b"<![CDATA[",
        b"<!--",
        b"-->",
        b"--",
    ),
    *(b"\0", b"\x0b", b"\x0c", b"\x1f", b"\x7f", b"\r", b" ", b'"', b"/", b"x:", b"y:", b"text", b"{{", b"%"),
    *(
        "\xa0\x85".encode(),
        "\ufffe".encode(),
        "\ufeff".encode(),
        b"<url>",
        b"</url>",
        b"<url/>",
        b"</urlset>",
    ),
    *(b"<urlset>", b"<loc>a</loc>", b"<priority/>", b"<typo/>", b' xmlns=""', b' a="b"', b"<!DOCTYPE a>"),
    f' xmlns:x="{NAMESPACE}"'.encode(),
]


def sitemap(rng, clean=False):
    root, tag = rng.choice([("urlset", "url")] * 4 + [("sitemapindex", "sitemap")] * (not clean))
    names = list(VALUES)[: 4 if tag == "url" else 2]
    gap, oddness = rng.choice(GAPS), rng.choice([0, 0, 0.05, 0.3])

    def between():
        if rng.random() >= oddness:
            return gap
        return rng.choice(GAPS) + rng.choice(EXTRAS[:-1] if clean else EXTRAS) * (rng.random() < 0.5)

    def element(name, number):
        value = rng.choice(VALUES[name][:1] if clean else VALUES[name])
        if name == "loc" and (clean or rng.random() < 0.5):
            value = f"{SITE}/{number}"
        if rng.random() < oddness:
            value = rng.choice([f"\n {value}\t", f" <![CDATA[{value}]]>"])
        return f"<{name}>{value}</{name}>"

    def entry(number):
        chosen = [name for name in names if (clean and name == "loc") or rng.random() >= oddness]
        if rng.random() < oddness:
            rng.shuffle(chosen)
        return (
            f"<{tag}>"
            + "".join(between() + element(name, number) for name in chosen)
            + f"{between()}</{tag}>"
        )

    entries = [entry(number) for number in range(rng.randint(1, 8))]
    entries += rng.choices(entries, k=0 if clean else rng.randrange(2))
    head = rng.choice(["", DECLARATION, "\ufeff" + DECLARATION, DECLARATION + "<!-- <urlset> -->"])
    namespaces = rng.choice([f' xmlns="{NAMESPACE}"', ""]) + ' xmlns:x="urn:x"'
    namespaces += f' xmlns:s="{rng.choice([NAMESPACE, "urn:s", "urn:s"])}"'
    body = "".join(gap + text + (gap if clean else between()) for text in entries)
    foot = rng.choice(["", gap, "<!-- </urlset> -->"])
    return f"{head}<{root}{namespaces}>{body}{gap}</{root}>{foot}".encode()


def mutated(rng, data):
    """Always valid UTF-8, as what the readers get is."""
    for _ in range(rng.choice([0, 1, 1, 2, 3])):
        start = rng.randrange(len(data) + 1)
        if rng.random() < 0.6:  # at the edge of a tag, where the readers could part ways
            start = data.find(b">", start) + rng.randrange(2)
        end = start + rng.choice([0, 0, 0, 1, rng.randrange(40)])
        copied = rng.randrange(len(data) + 1)
        data = data[:start] + rng.choice([*FRAGMENTS, b"", data[copied : copied + 40]]) + data[end:]
    return data.decode(errors="ignore").encode()
