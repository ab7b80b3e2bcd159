"""Small notebooks written for one test."""

import json
from pathlib import Path
from typing import Any


def write_notebook(path: Path, *cells: str, **metadata: Any) -> Path:
    """Write a notebook of code cells. A cell that starts with `md:` is Markdown."""
    code: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": kernelspec, **metadata},
        "cells": [
            {
                **({"cell_type": "markdown"} if source.startswith("md:") else code),
                "id": f"cell-{number}",
                "metadata": {},
                "source": source.removeprefix("md:"),
            }
            for number, source in enumerate(cells)
        ],
    }
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path
