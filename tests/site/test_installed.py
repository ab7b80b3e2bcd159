"""The command as people get it: from a wheel, far from the checkout."""

import os
import subprocess
import sys

from tests.browser.playing import card_button
from tests.harness import ROOT, open_page
from tests.harness.site import static_host


def test_an_installed_wheel_writes_a_site_that_plays(page, runtime, tmp_path):
    packages = tmp_path / "packages"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", packages, ROOT]
    subprocess.run(install, check=True)
    (packages / "fifteens_widget/table/installed.txt").write_text("Only this copy has it.")
    built = subprocess.run(
        [sys.executable, "-m", "fifteens_widget", "site", "my site"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(packages)},
        capture_output=True,
        text=True,
    )
    assert built.stdout.startswith("Wrote "), built.stdout + built.stderr
    archive = next(tmp_path.glob("my site/assets/fifteens-*.zip"))
    assert b"table/installed.txt" in archive.read_bytes()
    with static_host(tmp_path / "my site") as host:
        card_button(open_page(page, host.url + "?deal=1"), "7H").click()
