"""`python -m fifteens_widget` is the `fifteens` command."""

from fifteens_widget.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
