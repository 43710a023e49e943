"""The `shenma-split` command."""

from collections.abc import Iterator, Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.commands.lint import report_on
from shenma_lint.core.paths import display_path
from shenma_lint.files.disk import Disk
from shenma_lint.settings.options import SPLIT
from shenma_lint.split.address import confirms_address
from shenma_lint.split.leave_out import Sieve
from shenma_lint.split.output import Output, write_copy
from shenma_lint.split.parts import Part, parts
from shenma_lint.split.sources import Sources
from shenma_lint.text.language import Message, RunError, counted


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine(SPLIT), arguments, _work)


def _work(line: CommandLine) -> int:
    # An excluded child would be lost from the copy, and the copy is for Shenma whatever the source is for.
    settings = line.settings(Disk(), exclude=[], engine=["shenma"], fix=False, diff=False)
    if len(line.paths) != 1 or not line.flags.get("output") or "base-url" not in line.flags:
        raise RunError(Message("split.usage"))
    base_url = line.flags["base-url"]
    sources = Sources(line.paths[0], settings)
    output = Output(line.flags["output"], base_url, sources)
    sieve = Sieve(line.flags.get("leave-out", ()))
    is_confirmed = False

    def all_parts() -> Iterator[Part]:
        nonlocal is_confirmed
        for source in sources.standard_files(base_url):
            is_confirmed = is_confirmed or confirms_address(source, sources.folder, base_url, output.folder)
            yield from parts(source.context.path, source.sitemap, sieve.kept_rows(source))

    files = write_copy(all_parts(), output)
    said = [Message("split.written", path=display_path(output.index), parts=counted("part", len(files)))]
    if not is_confirmed:
        said.append(Message("split.unconfirmed", url=output.url_of(files[0])))
    for rule, count in sieve.counts.items():
        said.append(Message("split.left-out", count=count, rule=rule))
    # Standard output holds one document only, so that it can go to a parser.
    console.emit(
        [each.render(settings.lang) for each in said], to_stderr=settings.format in ("json", "sarif")
    )
    return console.show(report_on([output.index, *files], settings), settings, SPLIT)
