"""Runs the project as its hosts do: git with pre-commit, and a GitHub runner. The benchmark uses it too."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import unquote

import yaml

PROJECT = Path(__file__).resolve().parent.parent
SCRIPTS = sysconfig.get_path("scripts")
_NOT_INHERITED = ("GIT_", "GITHUB_", "LANG", "LC_", "NO_COLOR", "PYTHON", "PRE_COMMIT")


def environment(**extra):
    """Like a user's, with the installed commands on PATH, whatever runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
    path = os.pathsep.join([SCRIPTS, os.environ["PATH"]])
    return (
        inherited | {"PATH": path, "LC_ALL": "C.UTF-8"} | {name: str(value) for name, value in extra.items()}
    )


def program(name):
    return shutil.which(name, path=environment()["PATH"]) or name


def run(*command, cwd=None, **extra):
    return subprocess.run(
        [program(command[0]), *map(str, command[1:])],
        cwd=cwd,
        env=environment(**extra),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def git(*arguments, cwd=None, **extra):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    return run("git", *identity, *arguments, cwd=cwd, **extra)


def copy_project(folder):
    """What an install needs, as it stands in the work tree, without .git."""
    shutil.copytree(
        PROJECT / "shenma_lint", folder / "shenma_lint", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "README.md", "LICENSE", "action.yml", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, folder)
    return folder


def publish(folder):
    """A git repository of the project, and a pre-commit `repos` entry for it."""
    copy_project(folder)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Publish"]):
        git(*arguments, cwd=folder).check_returncode()
    revision = git("rev-parse", "HEAD", cwd=folder).stdout.strip()
    return {"repo": folder.as_posix(), "rev": revision, "hooks": [{"id": "shenma-lint"}]}


def runner_commands(output):
    """The commands that a GitHub runner sees: `::name` after any white space, else `##[name` anywhere."""
    commands = []
    for line in re.split(r"\r\n|\r|\n", output):
        if command := re.match(r"\s*::([\w-]+)( .*?)?::(.*)", line):
            properties = dict(pair.split("=", 1) for pair in (command[2] or "").strip().split(",") if pair)
            commands.append(
                (command[1], {key: unquote(value) for key, value in properties.items()}, command[3])
            )
        elif legacy := re.search(r"##\[([\w-]+)", line):
            commands.append((legacy[1], {}, line))
    return commands


class Runner:
    """Runs the steps of action.yml, each in the environment that a runner gives it."""

    def __init__(self, folder):
        self.action = copy_project(folder / "the action")
        self.temp = folder / "runner temp"
        self.temp.mkdir()
        self.summary = self.temp / "summary.md"
        self.definition = yaml.safe_load((self.action / "action.yml").read_text("utf-8"))
        self.context = {}

    def step(self, step_id, workspace, inputs=None, **extra):
        (step,) = (step for step in self.definition["runs"]["steps"] if step["id"] == step_id)
        given = {name: spec["default"] for name, spec in self.definition["inputs"].items()} | (inputs or {})
        self.context |= {f"inputs.{name}": value for name, value in given.items()}
        script, output = self.temp / "step.sh", self.temp / "output"
        for path, content in ((script, self._expand(step["run"])), (output, ""), (self.summary, "")):
            path.write_bytes(content.encode())
        variables = {
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": self.action,
            "GITHUB_WORKSPACE": workspace,
            "GITHUB_OUTPUT": output,
            "GITHUB_STEP_SUMMARY": self.summary,
            "RUNNER_TEMP": self.temp,
        } | {name: self._expand(value) for name, value in step.get("env", {}).items()}
        folder = workspace / self._expand(step.get("working-directory", "."))
        done = run(
            _bash(), "--noprofile", "--norc", "-eo", "pipefail", script, cwd=folder, **variables | extra
        )
        for line in output.read_text("utf-8").splitlines():
            name, value = line.split("=", 1)
            self.context[f"steps.{step_id}.outputs.{name}"] = value
        return done

    @property
    def outputs(self):
        return {name: self._expand(spec["value"]) for name, spec in self.definition["outputs"].items()}

    def _expand(self, text):
        return re.sub(r"\$\{\{ (\S+) }}", lambda match: self.context.get(match[1], ""), text)


def _bash():
    if os.name != "nt":
        return "bash"
    # Git's own, as a runner uses: the bash on PATH may be WSL's.
    folders = Path(shutil.which("git")).parents
    return str(next(folder / "bin/bash.exe" for folder in folders if (folder / "git-bash.exe").exists()))
