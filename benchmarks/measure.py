"""Times whole commands, in turn so that a busy moment hits all alike."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field

from tests.hosts import environment

# A child's peak memory starts from its parent's, so a bare Python starts the timed command.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
wall = time.perf_counter() - start
os.write(int(sys.argv[1]), f"{wall} {usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}".encode())
sys.exit(os.waitstatus_to_exitcode(status))
"""
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass
class Command:
    label: str
    words: list
    folder: object
    status: int = 0
    prepare: object = None  # called before each run, and not timed
    variables: dict = field(default_factory=dict)
    samples: list = field(default_factory=list)

    def run(self):
        if self.prepare:
            self.prepare()
        env = environment(**self.variables)
        program = shutil.which(self.words[0], path=env["PATH"]) or sys.exit(
            f"{self.words[0]} is not installed"
        )
        with tempfile.TemporaryFile() as figures, tempfile.TemporaryFile() as output:
            launch = [sys.executable, "-IS", "-c", LAUNCHER, str(figures.fileno()), program, *self.words[1:]]
            done = subprocess.run(
                launch, cwd=self.folder, env=env, stdout=output, stderr=output, pass_fds=[figures.fileno()]
            )
            output.seek(0)
            if done.returncode != self.status:
                sys.exit(
                    f"{self.label} exited {done.returncode}, not {self.status}:\n{output.read(2000).decode()}"
                )
            figures.seek(0)
            return [float(figure) for figure in figures.read().split()]

    def median(self, column):
        return statistics.median(sample[column] for sample in self.samples)


def compare(work, commands, runs):
    """Prints a row for each command, with its time as a multiple of the first one's."""
    for command in commands:
        command.run()  # fills the file cache and the bytecode cache
    for _ in range(runs):
        for command in commands:
            command.samples.append(command.run())
    for command in commands:
        peak = max(sample[2] for sample in command.samples) * RSS_UNIT / 1e6
        ratio = command.median(0) / commands[0].median(0)
        wall, cpu = (f"{command.median(column) * 1000:,.0f}" for column in (0, 1))
        row(work if command is commands[0] else "", command.label, wall, cpu, f"{peak:.0f}", f"{ratio:.2f}")


def time_call(work, label, call, runs):
    """For what is not one command: wall time only."""
    walls = []
    for _ in range(runs):
        start = time.perf_counter()
        call().check_returncode()
        walls.append(time.perf_counter() - start)
    row(work, label, f"{statistics.median(walls) * 1000:,.0f}", "", "", "")


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)
