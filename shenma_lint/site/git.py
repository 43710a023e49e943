"""Asks git for names of files. No other program is ever run."""

import os
import sys

from shenma_lint.core.paths import is_within
from shenma_lint.text.language import Message, RunError


def _failure(reason: str) -> RunError:
    return RunError(Message("git-failed", reason=reason))


def git_names(tree: str, *arguments: str, in_hook: bool = False, given: bytes = b"") -> list[bytes]:
    """The NUL-separated output of a command in a work tree. In a hook, git's own variables stay in force."""
    import subprocess

    environment = dict(os.environ)
    if not in_hook:  # an outer git may have set them for another repository
        for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"):
            environment.pop(name, None)
    command = [_program(), "-c", "core.fsmonitor=", *_trust(tree), *arguments]
    try:
        done = subprocess.run(command, cwd=tree, env=environment, input=given, capture_output=True)
    except OSError as error:
        raise _failure(str(error)) from None
    if done.returncode > 1:  # 1 only says that nothing matched
        raise _failure(done.stderr.decode(errors="replace").partition("\n")[0])
    return done.stdout.split(b"\0")[:-1]


def _program() -> str:
    """Windows looks in the current folder first, where a pull request may have put a git.exe."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for folder in filter(os.path.isabs, os.get_exec_path()):
        if os.path.isfile(path := os.path.join(folder, name)) and os.access(path, os.X_OK):
            return path
    raise _failure("git is not on PATH")


def _trust(tree: str) -> list[str]:
    """In a container job the runner's checkout has another owner, and git takes it only if it is named."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if workspace and is_within(tree, os.path.realpath(workspace)):
        return ["--git-dir", os.path.join(tree, ".git"), "--work-tree", tree]
    return []
