"""Runs git, to read names and stored files. No other program is ever run, and git may not fetch."""

import os
import subprocess
import sys

from shenma_lint.core.paths import is_within
from shenma_lint.text.language import Message, RunError

# A partial clone fetches what it lacks. The first stops that, and in older versions of git the second.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def start_git(work_tree: str, *arguments: str, in_hook: bool) -> subprocess.Popen[bytes]:
    environment = os.environ | _OFFLINE
    # In a hook these name the commit's own index. Elsewhere an outer git may have left them.
    if not in_hook:
        for name in _REPOSITORY_VARIABLES:
            environment.pop(name, None)
    command = [_program(), "-c", "core.fsmonitor="]
    # In a container job the runner's checkout has another owner, and git takes it only if it is named.
    checkout = environment.get("GITHUB_WORKSPACE")
    if checkout and is_within(work_tree, os.path.realpath(checkout)):
        command += ["--git-dir", os.path.join(work_tree, ".git"), "--work-tree", work_tree]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            [*command, *arguments], cwd=work_tree, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise RunError(Message("git-failed", reason=str(error))) from None


def git_output(work_tree: str, *arguments: str, in_hook: bool = True, given: bytes = b"") -> bytes:
    """Raises RunError."""
    git = start_git(work_tree, *arguments, in_hook=in_hook)
    output, complaint = git.communicate(given)
    if git.returncode:
        reason = complaint.decode(errors="replace").rpartition("fatal: ")[2].partition("\n")[0]
        raise RunError(Message("git-failed", reason=reason))
    return output


def git_names(work_tree: str, *arguments: str, in_hook: bool = True) -> list[bytes]:
    """The words of a command that ends each with NUL."""
    return git_output(work_tree, *arguments, in_hook=in_hook).split(b"\0")[:-1]


def _program() -> str:
    """Windows looks in the current folder first, where a pull request may have put a git.exe."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for folder in filter(os.path.isabs, os.get_exec_path()):
        path = os.path.join(folder, name)
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return path
    raise RunError(Message("git-missing"))
