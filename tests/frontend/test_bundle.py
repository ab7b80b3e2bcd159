import subprocess

import pytest

from fifteens_widget.frontend import bundle


def write(folder, **files):
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")


def test_joined_modules_run_with_their_private_names_apart(tmp_path):
    write(
        tmp_path,
        data_json='{"start": 4}',
        sums_js='import data from "./data.json" with { type: "json" };\n'
        "/** Doc. */\nconst step = 5;\nexport function total() { return data.start + step; }\n",
        main_js='import {\n  total as soFar,\n} from "./sums.js";\n'
        "const step = 6;\nexport default soFar() + step;\n",
    )
    write(tmp_path, joined_mjs=bundle.script(tmp_path / "main.js"))
    program = 'import total from "./joined.mjs"; console.log(String(total))'
    command = ["node", "--input-type=module", "-e", program]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "15\n"


def test_a_form_it_cannot_join_is_an_error(tmp_path):
    write(tmp_path, main_js='import * as all from "./other.js";\n')
    with pytest.raises(ImportError, match=r"main\.js cannot be joined: import \* as all"):
        bundle.script(tmp_path / "main.js")


def test_a_cycle_is_an_error(tmp_path):
    write(tmp_path, a_js='import { b } from "./b.js";\n', b_js='import { a } from "./a.js";\n')
    with pytest.raises(ImportError, match="import each other"):
        bundle.script(tmp_path / "a.js")


def test_styles_follow_imports(tmp_path):
    write(tmp_path, main_css='@import "./part.css";\nb {}', part_css="a {}")
    assert bundle.styles(tmp_path / "main.css") == "a {}\nb {}"
