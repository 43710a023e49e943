"""What each search engine accepts. To add an engine, add a row."""

from collections.abc import Sequence
from typing import NamedTuple

MIB = 2**20
MAX_INDEX_ENTRIES = 50_000  # the limit of sitemaps.org, which no engine changes


class Engine(NamedTuple):
    name: tuple[str, str]
    crawler: str
    urls: int
    file_bytes: int
    loc_length: int
    loc_in_bytes: bool
    layers: int
    needs_top_lastmod: bool = False
    w3c_only: bool = False
    reads_extensions: bool = False
    also_takes: Sequence[str] = ()

    def length_of(self, url: str) -> int:
        return len(url.encode()) if self.loc_in_bytes else len(url)


ENGINES = {
    "shenma": Engine(("Shenma", "神马"), "Yisouspider", urls=10_000, file_bytes=50 * MIB, loc_length=256,
                     loc_in_bytes=True, layers=3, needs_top_lastmod=True),
    "baidu": Engine(("Baidu", "百度"), "Baiduspider", urls=50_000, file_bytes=10 * MIB, loc_length=256,
                    loc_in_bytes=True, layers=1, also_takes=("text",)),
    "google": Engine(("Google", "Google"), "Googlebot", urls=50_000, file_bytes=50 * MIB, loc_length=2047,
                     loc_in_bytes=False, layers=2, w3c_only=True, reads_extensions=True,
                     also_takes=("text", "feed")),
}  # fmt: skip


class Engines(NamedTuple):
    """Of the chosen engines, the strictest in each matter, so that a message can name it."""

    chosen: Sequence[Engine]
    fewest_urls: Engine
    smallest_file: Engine
    shortest_loc: Engine
    fewest_layers: Engine
    needs_top_lastmod: Engine | None
    w3c_only: Engine | None
    reads_extensions: Engine | None

    @classmethod
    def named(cls, names: Sequence[str]) -> "Engines":
        chosen = [ENGINES[name] for name in names]
        return cls(
            chosen,
            fewest_urls=min(chosen, key=lambda engine: engine.urls),
            smallest_file=min(chosen, key=lambda engine: engine.file_bytes),
            shortest_loc=min(chosen, key=lambda engine: engine.loc_length),
            fewest_layers=min(chosen, key=lambda engine: engine.layers),
            needs_top_lastmod=next((engine for engine in chosen if engine.needs_top_lastmod), None),
            w3c_only=next((engine for engine in chosen if engine.w3c_only), None),
            reads_extensions=next((engine for engine in chosen if engine.reads_extensions), None),
        )

    def refusing(self, other_format: str) -> Engine | None:
        return next((engine for engine in self.chosen if other_format not in engine.also_takes), None)
