"""Rules about the image, video and language extensions, for the engines that read them."""

import re
from collections.abc import Iterator

from shenma_lint.checks.context import Context
from shenma_lint.core.columns import Urls, rows_with
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.sitemap import EXTENSIONS, Sitemap
from shenma_lint.core.urls import SAMPLE_HOSTS, readable
from shenma_lint.reading.extensions import ExtensionColumn, declared_prefixes
from shenma_lint.text.language import Message

_URL_PLACES = (  # the extension, its tags, and the attribute if the URL is not their text
    ("image", "loc", ""),
    ("video", "thumbnail_loc|content_loc|player_loc", ""),
    ("xhtml", "link", "href"),
)
# ISO 639-1, with `in`, `iw` and `ji`, which it once had and Google still uses.
_LANGUAGES = """
    aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz
    ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik
    in io is it iu iw ja ji jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh
    mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw
    sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur
    uz ve vi vo wa wo xh yi yo za zh zu
""".split()  # noqa: SIM905
_HREFLANG = r"(?ai)([a-z]{2})(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?"  # zh, zh-Hans-CN, es-419


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    declared = declared_prefixes(sitemap)
    prefixes = {
        name: [each for each in declared if declared[each] == right] for name, right in EXTENSIONS.items()
    }
    for name, right in EXTENSIONS.items():
        # The usual prefix shows what was meant, and under any other a near miss does.
        wrong = {
            prefix: written
            for prefix, written in declared.items()
            if written != right and (prefix == name.encode() or _bare(written) == _bare(right))
        }
        used = set(re.findall(rb"<([\w.-]++):", sitemap.data)) if wrong else set()
        for prefix in sorted(used.intersection(wrong)):
            message = Message("extension-invalid.namespace", value=wrong[prefix], right=right)
            yield file_fault("extension-invalid", sitemap.root_offset, message)

    for name, tags, attribute in _URL_PLACES:
        if prefixes[name]:
            yield _not_public(ExtensionColumn(sitemap, prefixes[name], tags, attribute), name, context)

    if prefixes["xhtml"]:
        codes = ExtensionColumn(sitemap, prefixes["xhtml"], "link", "hreflang")
        places = rows_with(codes.values, {code for code in set(codes.values) if not _is_hreflang(code)})
        yield codes.faults(
            "hreflang-invalid", places, lambda place: Message("hreflang-invalid", value=codes.values[place])
        )


def _bare(namespace: str) -> str:
    return re.sub(r"\Ahttps?://(?:www\.)?", "", namespace.lower().strip("/ \t\r\n"))


def _not_public(column: ExtensionColumn, name: str, context: Context) -> Faults:
    urls, site_url = Urls(column.values), context.settings.site_url
    samples = SAMPLE_HOSTS.keys() - {site_url and site_url.origin.host}
    public = {
        text for text, origin in urls.parsed.items() if not origin.is_local and origin.host not in samples
    }

    def message(place: int) -> Message:
        return Message("extension-invalid", name=name, url=readable(column.values[place]))

    return column.faults("extension-invalid", rows_with(urls.origins, set(urls.origins) - public), message)


def _is_hreflang(code: str) -> bool:
    match = re.fullmatch(_HREFLANG, code)
    return match[1].lower() in _LANGUAGES if match else code.lower() == "x-default"
