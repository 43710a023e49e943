"""What git says of the commit that is being made, or of the commits that are being pushed."""

import os
from contextlib import suppress
from functools import cached_property

from shenma_lint.core.paths import here, work_tree_of
from shenma_lint.files.git import git_names
from shenma_lint.files.search import path_in
from shenma_lint.hook.snapshot import Snapshot, Versions
from shenma_lint.text.language import Message, RunError


class Commit:
    def __init__(self) -> None:
        work_tree = work_tree_of(here())
        if not work_tree:
            raise RunError(Message("hook.no-work-tree"))
        self._work_tree = work_tree
        # pre-commit and prek set the first, and for a push or --from-ref the other two.
        self.has_runner = "PRE_COMMIT" in os.environ
        old = os.environ.get("PRE_COMMIT_FROM_REF")
        new = os.environ.get("PRE_COMMIT_TO_REF")

        on_disk: Versions = {}
        self._undo: Versions | None = None  # what turns the commit back into the state before it
        if old and new:
            with suppress(RunError):
                on_disk = self._older_side(new)  # the branch that is pushed need not be checked out
                self._undo = self._older_side(old, new)
                # From their merge base. Without one, as in a shallow clone, this raises and the above stands.
                self._undo = self._older_side(f"{old}...{new}")
        else:
            # A runner has put unstaged changes aside, or was asked to check files as they are.
            if not self.has_runner:
                on_disk = self._older_side()
            self._undo = self._older_side("--cached")
        self.after = Snapshot(work_tree, git_names(work_tree, "ls-files", "-z"), on_disk)

        touched = {path_in(work_tree, name) for name in self._undo or ()}
        self.changed = set(filter(self.after.tracks, touched))
        self.deleted = touched - self.changed

    def _older_side(self, *compared: str) -> Versions:
        """What the older side of a `git diff` has, where the two sides differ."""
        options = ("--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules")
        words = git_names(self._work_tree, "diff", *options, *compared, "--")
        versions = {}
        for change, name in zip(words[::2], words[1::2], strict=True):
            old_mode, _, old_id, _, _ = change.split()
            versions[name] = None if old_mode == b":000000" else old_id
        return versions

    @cached_property
    def _undo_merge(self) -> Versions | None:
        with suppress(RunError):
            return self._older_side("--cached", "MERGE_HEAD")
        return None

    def is_merged_in(self, path: str) -> bool:
        """Whether a merge takes it as the other branch has it. After a conflict, that is not passed."""
        return self._undo_merge is not None and self.after.name_of(path) not in self._undo_merge

    def parents(self) -> list[Snapshot]:
        """The state before, or the two of a merge. Raises RunError if they cannot be read."""
        if self._undo is None:
            raise RunError(Message("git-lacks-file"))
        parents = []
        for undo in (self._undo, self._undo_merge):
            if undo is not None:
                parents.append(Snapshot(self._work_tree, self.after.names, {**self.after.versions, **undo}))
                parents[-1].require_stored_files()
        return parents

    @cached_property
    def with_left_out(self) -> Snapshot | None:
        """The commit with the files that it deletes, and those that are neither added nor ignored, if any."""
        names = [name for name in self._undo or () if path_in(self._work_tree, name) in self.deleted]
        with suppress(RunError):  # a partial clone may lack a .gitignore
            names += git_names(self._work_tree, "ls-files", "-z", "--others", "--exclude-standard")
        if not names:
            return None
        return Snapshot(self._work_tree, sorted({*self.after.names, *names}), {})
