"""Write the generated files, or with `--check` name those that are stale."""

import sys

from tools import catalogues, shapes


def main() -> None:
    files = dict([*shapes.files(), *catalogues.files()])
    stale = [path for path in files if not path.exists() or path.read_text("utf-8") != files[path]]
    if "--check" in sys.argv and stale:
        sys.exit(f"Run `make generated`. These are stale: {', '.join(map(str, stale))}")
    for path in stale:
        path.write_text(files[path], encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
