"""The `shenma-split` command."""

from collections.abc import Iterator, Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.paths import display_path
from shenma_lint.edit.leave_out import Sieve
from shenma_lint.edit.split_address import confirms_address
from shenma_lint.edit.split_output import Output, write_copy
from shenma_lint.edit.split_parts import Part, parts
from shenma_lint.edit.split_sources import find_sources, standard_files
from shenma_lint.files.disk import Disk
from shenma_lint.files.search import Workspace
from shenma_lint.run.lint import lint
from shenma_lint.settings.options import SPLIT
from shenma_lint.text.language import Message, RunError, counted


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine(SPLIT), arguments, _work)


def _work(line: CommandLine) -> int:
    # An excluded child would be lost from the copy, and the copy is for Shenma whatever the source is for.
    settings = line.settings(Disk(), exclude=[], engine=["shenma"], fix=False, diff=False)
    if len(line.paths) != 1 or not line.flags.get("output") or "base-url" not in line.flags:
        raise RunError(Message("split.usage"))
    base_url = line.flags["base-url"]
    forest = find_sources(line.paths[0], settings)
    output = Output(line.flags["output"], base_url, forest)
    sieve = Sieve(line.flags.get("leave-out", ()), forest)
    is_confirmed = False

    def all_parts() -> Iterator[Part]:
        nonlocal is_confirmed
        for path, sitemap in standard_files(forest, base_url):
            is_confirmed = is_confirmed or confirms_address(base_url, output.index, path, sitemap, forest)
            yield from parts(path, sitemap, sieve.kept_rows(path, sitemap))

    files = write_copy(all_parts(), output)
    said = [Message("split.written", path=display_path(output.index), parts=counted("part", len(files)))]
    if not is_confirmed:
        said.append(Message("split.unconfirmed", url=output.part(1)[1]))
    said += [Message("split.left-out", count=count, rule=rule) for rule, count in sieve.counts.items()]
    console.emit(
        [each.render(settings.lang) for each in said], to_stderr=settings.format in ("json", "sarif")
    )
    return console.show(
        lint(Workspace(settings).add_arguments([output.index, *files])).report, settings, SPLIT
    )
