"""How `make test` gets what it lacks, on a machine made of stand-ins."""

import shutil
import subprocess
import sys

import pytest

from tests.harness import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It is a shell script.")


def get(folder, *wanted, **programs):
    for name, script in programs.items():
        path = folder / name.replace("_", "-")
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
    (folder / "env").symlink_to(shutil.which("env"))
    command = ["/bin/sh", ROOT / "tools/get-programs.sh", *wanted]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


@pytest.mark.parametrize("user", ["0", "1000"])
def test_only_what_is_missing_is_installed(tmp_path, user):
    stand_ins = {"id": f"echo {user}", "apt_get": 'echo "$*"', "sudo": 'echo sudo; "$@"', "npm": ""}
    said = get(tmp_path, "node", "firefox", **stand_ins).stdout
    assert said.endswith("--no-install-recommends firefox-esr\n")
    assert ("sudo" in said) == (user != "0")


def test_without_apt_it_says_what_to_install(tmp_path):
    result = get(tmp_path, "node", "chromium", id="echo 1000")
    assert result.returncode == 1
    assert "Node.js 18 or later" in result.stderr
    assert "FIFTEENS_CHROMIUM" in result.stderr
