"""The `shenma-split` command."""

from collections.abc import Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.paths import shown
from shenma_lint.edit.split_output import Output, write_copy
from shenma_lint.edit.split_sources import all_parts, find_sources
from shenma_lint.run.lint import lint
from shenma_lint.settings.resolved import Layer
from shenma_lint.text.language import Message, Problem, counted

OPTIONS = ("output", "base-url", "site-url", "site-root", "format", "max-repeats", "strict", "lang", "jobs")


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine("shenma-split", OPTIONS), arguments, _work)


def _work(line: CommandLine) -> int:
    # An excluded child would be lost from the copy, and the copy is for Shenma whatever the source is for.
    settings = line.settings(exclude=[], engine=["shenma"], fix=False, diff=False)
    if len(line.paths) != 1 or not line.given.get("output") or "base-url" not in line.given:
        raise Problem(Message("split.usage"))
    base_url = Layer({}).address("base-url", str(line.given["base-url"])).text
    forest = find_sources(line.paths[0], settings)
    output = Output(str(line.given["output"]), base_url, forest.files)
    files = write_copy(all_parts(forest), output)
    written = Message("split.written", path=shown(output.index), parts=counted("part", len(files)))
    console.emit([written.render(settings.language)], to_stderr=settings.format in ("json", "sarif"))
    return console.show(lint([output.index, *files], settings), settings)
