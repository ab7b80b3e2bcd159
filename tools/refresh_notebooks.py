"""Run notebooks again and store their outputs: `python -m tools.refresh_notebooks [NOTEBOOK...]`.

Widgets are dropped, because their state means nothing without a kernel. The text and SVG that go
with each are kept: a static preview shows them, and `pytest --nbval` compares them.
"""

import argparse
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=300,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": str(path.parent)}},
    ).execute()
    for name in ("widgets", "language_info"):
        notebook.metadata.pop(name, None)
    for cell in notebook.cells:
        if "nbval-ignore-output" in cell.metadata.get("tags", ()):
            cell.outputs, cell.execution_count = [], None
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]


def main() -> None:
    parser = argparse.ArgumentParser(description="Run notebooks again and store their outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all of them")
    for path in parser.parse_args().notebooks or sorted(NOTEBOOKS.glob("*.ipynb")):
        if not path.is_file():
            parser.error(f"there is no notebook at {path}")
        refresh(path.resolve())
        print(f"Refreshed {path.name}")


if __name__ == "__main__":
    main()
