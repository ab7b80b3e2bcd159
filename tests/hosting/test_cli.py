import json
import os
import socket
import subprocess
import sys
from importlib.metadata import version
from urllib.parse import urlsplit

import pytest

from fifteens_widget.cli import main
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.copies import copy_notebooks
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.hosting.voila import ports
from tests import harness
from tests.harness import pseudo
from tests.hosting.client import Client


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"fifteens {version('fifteens-widget')}\n"


def test_help_lists_the_commands_without_loading_jupyter():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "fifteens_widget", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert {"serve", "lab", "links"} <= set(result.stdout.split())
    assert "tornado" not in result.stderr
    assert "ipywidgets" not in result.stderr


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", ""])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--port", port])
    assert "is not a port" in capsys.readouterr().err


def test_a_folder_without_the_game_is_refused_in_a_sentence(tmp_path, capsys):
    assert main(["--notebooks", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(f"fifteens: There is no play.ipynb in {tmp_path}")


@pytest.mark.slow
def test_a_taken_port_is_explained_and_the_next_is_used():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with harness.fifteens("--port", str(port)) as server:
            assert f"Port {port} is already in use" in server.output
            assert urlsplit(server.url).port > port
            assert Client(server.url).head("").status_code == 200


def test_the_printed_address_has_the_game_and_the_language(monkeypatch, capsys):
    server = "fifteens_widget.hosting.voila.standalone.Server"
    monkeypatch.setattr(f"{server}.serve", lambda self, *_, **__: self.greet())
    main(["--game", "nines", "--lang", pseudo.TAG])
    assert f"/?game=nines&lang={pseudo.TAG}\n" in capsys.readouterr().out
    assert main(["--lang", "klingon"]) == 1
    assert "There is no language" in capsys.readouterr().err


def test_running_out_of_ports_says_what_to_do(monkeypatch):
    monkeypatch.setattr(ports, "PORTS_TO_TRY", 1)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(HostingError) as error:
        ports.listen("127.0.0.1", taken.getsockname()[1])
    assert "Choose another with --port" in str(error.value)


def test_the_server_is_for_this_computer_alone(server):
    listening = [c for c in server.process.net_connections() if c.status == "LISTEN"]
    assert {connection.laddr.ip for connection in listening} - {"::1"} == {"127.0.0.1"}
    assert Client(server.url).get("", headers={"Host": "example.test"}).status_code == 403


@pytest.mark.slow
@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_no_kernel_outlives_the_server(how):
    with harness.fifteens() as server:
        Client(server.url).get("")
        harness.wait_until(lambda: len(server.kernels()) == 2, "the page's kernel and a spare")
        family = server.process.children(recursive=True)
        getattr(server.process, how)()
        harness.wait_until(lambda: not any(map(harness.is_running, family)), "kernels to end", 20)


def edit(path):
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["source"] = "# Mine"
    path.write_text(json.dumps(notebook))
    return path.read_bytes()


def test_an_edited_copy_of_todays_notebook_is_left_alone(tmp_path):
    names = sorted(path.name for path in bundled_notebooks().glob("*.ipynb"))
    assert copy_notebooks(tmp_path / "new").added == names
    mine = edit(tmp_path / "new/play.ipynb")
    again = copy_notebooks(tmp_path / "new", update=True)
    assert (again.added, again.older) == ([], [])
    assert (tmp_path / "new/play.ipynb").read_bytes() == mine


def test_lab_says_how_to_update_older_copies_and_keeps_them(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("fifteens_widget.hosting.start_lab.open_lab", lambda *_, **__: None)
    lesson = harness.write_notebook(tmp_path / "03-the-pile.ipynb", "# As released, and edited")
    mine = lesson.read_bytes()
    (tmp_path / "play.ipynb").write_text("{")
    (tmp_path / "earlier-1").mkdir()

    main(["lab", str(tmp_path)])
    said = capsys.readouterr().out
    assert "older release, and still work: 03-the-pile.ipynb, play.ipynb." in said
    assert f"fifteens lab --update {tmp_path}" in said
    assert lesson.read_bytes() == mine

    main(["lab", "--update", str(tmp_path)])
    assert (tmp_path / "earlier-2" / lesson.name).read_bytes() == mine
    assert "Lesson(" in lesson.read_text("utf-8")
    assert copy_notebooks(tmp_path).older == []


def test_lab_opens_on_the_start_page(lab, page):
    page.goto(f"{lab.url}?token={lab.token}")
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.title.label == 'start.ipynb'")


def test_lab_refuses_a_file_for_its_folder(capsys):
    assert main(["lab", os.devnull]) == 1
    assert "Cannot put the notebooks in" in capsys.readouterr().err
