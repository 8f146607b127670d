"""Saving a draft, and asking before anything would be lost."""

from functools import partial
from pathlib import Path

from game.content.faults import ContentError
from game.content.file_watch import Watch
from game.content.library import own_folder
from game.editing.starter import file_for
from game.screens.editor.desk import Desk
from game.screens.menus.naming import Naming
from game.screens.menus.question import Question
from game.screens.ui.canvas import Action
from game.storage.file_names import file_name


class Filing:
    def __init__(self, desk: Desk, *, needs_name: bool) -> None:
        """One that `needs_name` is first saved under a new name, in the user's own folder."""
        self._desk, self._draft = desk, desk.draft
        self._needs_name = needs_name
        self._watch = Watch(desk.draft.path)

    def save(self, then: Action | None = None) -> None:
        self._desk.finish_typing()
        if self._needs_name:
            self.save_as(then)
        else:
            self._save_unless_in_use(self._draft.path, then)

    def save_as(self, then: Action | None = None) -> None:
        def named(name: str) -> None:
            try:
                file = file_for(file_name(name))
            except ValueError as error:
                self._desk.complain(f"Not saved: {error}.")
            else:
                self._save_unless_in_use(own_folder() / file, then)

        self._desk.finish_typing()
        offered = self._desk.stage.name.lower().replace(" ", "-")
        self._desk.app.open(Naming(self._desk.app, "Save in your own folder", offered, named))

    def before_leaving(self, leave: Action) -> None:
        self._desk.finish_typing()
        if not self._draft.is_changed:
            leave()
            return
        answers: dict[str, Action] = {"Discard": leave, "Save": partial(self.save, leave)}
        self._ask("Save your changes?", "They will be lost if you leave without saving.", answers)

    def follow_file(self, seconds: float) -> bool:
        """Take up what is saved elsewhere, if nothing here is unsaved. Returns whether it was."""
        draft = self._draft
        if not self._watch.was_saved(seconds) or not draft.would_overwrite(draft.path):
            return False
        if draft.is_changed or self._desk.typing:
            self._desk.complain(
                "The file has been changed elsewhere. Saving will ask which to keep."
            )
        else:
            self._take_in()
        return True

    def _save_unless_in_use(self, path: Path, then: Action | None) -> None:
        overwrite: dict[str, Action] = {"Overwrite": partial(self._write, path, then)}
        if not self._draft.would_overwrite(path):
            self._write(path, then)
        elif path == self._draft.path and not self._draft.is_new:
            why = (
                f"{path.name} has been changed elsewhere. Overwrite loses those changes. "
                "Reload takes them in place of yours, which Undo brings back."
            )
            self._ask("Which is to be kept?", why, overwrite | {"Reload": self._take_in})
        else:
            self._ask("Overwrite it?", f"There is a file called {path.name} already.", overwrite)

    def _write(self, path: Path, then: Action | None) -> None:
        try:
            self._draft.save(path)
        except OSError as error:
            self._desk.complain(f"Not saved to {path}: {error.strerror}. Try Save as.")
            return
        self._needs_name, self._watch = False, Watch(path)
        self._desk.tell(f"Saved {path}")
        if then:
            then()

    def _take_in(self) -> None:
        try:
            self._draft.take_in()
        except ContentError as error:
            self._desk.complain(f"The file has changed, but cannot be loaded: {error.faults[0]}")
        else:
            self._desk.refresh()
            self._desk.tell("Loaded the changes made elsewhere. Undo takes them back.")

    def _ask(self, title: str, why: str, answers: dict[str, Action]) -> None:
        self._desk.app.open(Question(self._desk.app, title, why, answers))
