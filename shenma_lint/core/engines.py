"""What each search engine accepts. To add an engine, add a row."""

from collections.abc import Callable, Sequence

MIB = 2**20


class Engine:
    def __init__(
        self,
        name: tuple[str, str],
        *,
        urls: int,
        file_bytes: int,
        loc_length: int,
        loc_in_bytes: bool,
        layers: int,
        index_entries: int = 50_000,
        needs_top_lastmod: bool = False,
        w3c_only: bool = False,
        also_takes: Sequence[str] = (),
    ) -> None:
        self.name = name
        self.urls = urls
        self.file_bytes = file_bytes
        self.loc_length = loc_length
        self.loc_in_bytes = loc_in_bytes
        self.layers = layers
        self.index_entries = index_entries
        self.needs_top_lastmod = needs_top_lastmod
        self.w3c_only = w3c_only
        self.also_takes = also_takes


ENGINES = {
    "shenma": Engine(("Shenma", "神马"), urls=10_000, file_bytes=50 * MIB, loc_length=256, loc_in_bytes=True,
                     layers=3, needs_top_lastmod=True),
    "baidu": Engine(("Baidu", "百度"), urls=50_000, file_bytes=10 * MIB, loc_length=256, loc_in_bytes=True,
                    layers=1, also_takes=("text",)),
    "google": Engine(("Google", "Google"), urls=50_000, file_bytes=50 * MIB, loc_length=2047,
                     loc_in_bytes=False, layers=2, w3c_only=True, also_takes=("text", "feed")),
}  # fmt: skip


class Engines:
    """The engines that one file must satisfy. Each answer is an engine, so that a message can name it."""

    def __init__(self, names: Sequence[str]) -> None:
        self._chosen = [ENGINES[name] for name in names]

    def strictest(self, limit: Callable[[Engine], int]) -> Engine:
        return min(self._chosen, key=limit)

    def first(self, demands: Callable[[Engine], bool]) -> Engine | None:
        return next(filter(demands, self._chosen), None)

    @property
    def smallest_file(self) -> Engine:
        return self.strictest(lambda engine: engine.file_bytes)

    @property
    def w3c_only(self) -> Engine | None:
        return self.first(lambda engine: engine.w3c_only)
