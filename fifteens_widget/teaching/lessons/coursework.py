"""One pupil's work on one lesson, which all the views of it share."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...protocol import Visit
from ...protocol.events import Where
from ..tasks.task_session import TaskSession
from .lesson_progress import KEYED, Progress, Work, read_progress, write_progress
from .old_keys import ids_by_key
from .plan import Plan
from .steps import END, Step
from .visitors import Custom, Racing


@dataclass
class _Begun:
    session: TaskSession
    work: Work | None = None
    """The stored work that the session has reached."""
    saved: object = None
    """The same, in the session's own terms."""


class Coursework:
    """Keeps each step's session and the stored progress in step with each other."""

    def __init__(self, plan: Plan, visit: Visit) -> None:
        self.plan, self.visit = plan, visit
        self.progress = Progress()
        self.is_complete = False
        """False while a notebook may have cells to run, whose steps must not be forgotten."""
        self.on_change: Callable[[], None] = lambda: None
        self._begun: dict[Step, _Begun] = {}
        self._is_restoring = self._is_in_browser = False

    def session_of(self, step: Step) -> TaskSession:
        """Begun when it is first wanted, so that a closed step costs nothing."""
        if step not in self._begun:
            self._name_old_steps()
            session = TaskSession(step.make(), visit=self.visit.embedded())
            self._begun[step] = _Begun(session)
            self._restore(step, afresh=False)
            session.watch(lambda: self._note(step))
        return self._begun[step].session

    def is_done(self, step: Step) -> bool:
        return step.id in self.progress.marks.done

    def clear(self, step: Step) -> None:
        """Have the step as if it were new. It keeps its tick."""
        self._store(step, None)
        self.follow(self.progress, afresh=[step])

    def revise(self) -> None:
        """The lesson's steps have changed. One that was made again begins again."""
        for step in [each for each in self._begun if each not in self.plan.steps]:
            _close(self._begun.pop(step).session)
            self._store(step, None)
        for step, begun in self._begun.items():
            if begun.session.task.where != self._where(step):
                begun.session.task.where.update(self._where(step))
                begun.session.changed()
        self._name_old_steps()
        self.on_change()

    def follow(self, progress: Progress, afresh: list[Step] | None = None) -> None:
        is_new_round = progress.round != self.progress.round
        self.progress = progress
        for step, begun in [*self._begun.items()]:
            is_behind = begun.work != progress.marks.work.get(step.id)
            if is_new_round or is_behind or step in (afresh or ()):
                self._restore(step)
        self.on_change()

    def text(self) -> str:
        return write_progress(self._worth_keeping(self.progress))

    def take_up(self, text: str | None) -> bool:
        was_in_browser, self._is_in_browser = self._is_in_browser, False
        as_read = Progress() if text is None else read_progress(text)
        stored = self._named(as_read)
        self._is_in_browser = True
        if text is None and was_in_browser and self.visit.is_whole:  # Reset, in another tab.
            self.follow(stored, afresh=[*self._begun])
        else:
            self.follow(self.progress.merged(stored))
        # Version 1 is rewritten at once, while the words that its keys came from still stand.
        return stored != as_read or self.text() != write_progress(self._worth_keeping(stored))

    def _worth_keeping(self, progress: Progress) -> Progress:
        steps, marks = len(self.plan.steps), progress.marks
        marks = replace(marks, done=sorted(set(marks.done)))
        if self.is_complete:
            return replace(progress, steps=steps, marks=marks.only([s.id for s in self.plan.steps]))
        return replace(progress, steps=max(steps, self.progress.steps), marks=marks)

    def _name_old_steps(self) -> None:
        self.progress = self._named(self.progress)

    def _named(self, progress: Progress) -> Progress:
        marks = progress.marks
        if not any(name.startswith(KEYED) for name in (*marks.done, *marks.work)):
            return progress
        return replace(progress, marks=marks.renamed(ids_by_key(self.plan.id, self.plan.steps)))

    def _where(self, step: Step) -> Where:
        index = len(self.plan.steps) if step.id == END else self.plan.steps.index(step)
        return {"lesson": self.plan.id, "step": index, "step_id": step.id}

    def _restore(self, step: Step, *, afresh: bool = True) -> None:
        begun = self._begun[step]
        session, begun.work = begun.session, self.progress.marks.work.get(step.id)
        saved = begun.work and begun.work["saved"]
        self._is_restoring = True
        try:
            with session.changing():
                if afresh:
                    _close(session)
                    session.show(step.make())
                session.task.where.update(self._where(step))
                if saved and isinstance(session.task, Racing):
                    session.task.race.restore(saved)
                elif isinstance(saved, list):
                    session.replay([each for each in saved if isinstance(each, dict)])
                begun.saved = _saved(session)
                self._tick(step)
        finally:
            self._is_restoring = False

    def _note(self, step: Step) -> None:
        if self._is_restoring or step not in self._begun:
            return
        begun = self._begun[step]
        if (saved := _saved(begun.session)) != begun.saved:
            begun.saved, begun.work = saved, self._store(step, saved)
        self._tick(step)
        self.on_change()

    def _store(self, step: Step, saved: object) -> Work | None:
        works = self.progress.marks.work
        if saved or step.id in works:
            changes = works[step.id]["changes"] if step.id in works else 0
            works[step.id] = {"changes": changes + 1, "saved": saved}
        return works.get(step.id)

    def _tick(self, step: Step) -> None:
        if self._begun[step].session.was_done and step.id != END and not self.is_done(step):
            self.progress.marks.done.append(step.id)


def _close(session: TaskSession) -> None:
    if isinstance(session.task, Custom):
        session.task.close()


def _saved(session: TaskSession) -> object:
    return session.task.race.saved() if isinstance(session.task, Racing) else session.history()
