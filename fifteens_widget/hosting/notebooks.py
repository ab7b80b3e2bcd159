"""Where the notebooks are, and working copies of them."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

from fifteens_widget.hosting import HostingError

FRONT_DOOR = "play.ipynb"
_IN_THE_HEADER = ("course.ipynb", "practice.ipynb")
_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_notebooks() -> Path:
    """The folder that a wheel carries inside the package, and a checkout beside it."""
    in_wheel = _PACKAGE / "notebooks"
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / "notebooks"


def folder_to_serve(chosen: Path | None) -> Path:
    """The chosen folder, once it is known to have a front page, or else the bundled one."""
    folder = (chosen or bundled_notebooks()).expanduser().resolve()
    if not (folder / FRONT_DOOR).is_file():
        raise HostingError(
            f"There is no {FRONT_DOOR} in {folder}. `fifteens lab FOLDER` fills a folder for you."
        )
    return folder


def notebooks_in(folder: Path) -> dict[str, Path]:
    """The notebooks to serve, by name. Ours stand in for any that the header needs."""
    ours = (bundled_notebooks() / name for name in _IN_THE_HEADER)
    return {path.name: path for path in (*ours, *folder.glob("[!.]*.ipynb")) if path.is_file()}


@dataclass
class Copies:
    """The names that were copied, and those left alone because they differ from ours."""

    added: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def copy_notebooks(folder: Path) -> Copies:
    """Give the folder each notebook that it lacks."""
    copies = Copies()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in sorted(bundled_notebooks().glob("*.ipynb")):
            target = folder / source.name
            if not target.exists():
                shutil.copyfile(source, target)
                copies.added.append(source.name)
            elif target.read_bytes() != source.read_bytes():
                copies.kept.append(source.name)
    except OSError as error:
        raise HostingError(f"Cannot put the notebooks in {folder}: {error.strerror}.") from error
    return copies
