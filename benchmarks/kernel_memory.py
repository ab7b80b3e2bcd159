"""The memory of the kernel behind the playable page, after a few hints."""

from tests import harness

TARGET_MB = 70
HINT_PRESSES = 4


def main() -> None:
    with harness.fifteens() as server, harness.chromium() as browser:
        page = harness.open_page(browser.new_page(), server.url + "?deal=1")
        for _ in range(HINT_PRESSES):
            page.get_by_role("button", name="Hint").click()
        page.get_by_role("button", name="7 of hearts").click()
        page.wait_for_timeout(1000)
        memory = server.kernel_of(page).memory_full_info()
    print(
        f"kernel: {memory.rss / 1e6:.0f} MB resident, {memory.uss / 1e6:.0f} MB of it its own "
        f"(target: under {TARGET_MB} MB resident)"
    )


if __name__ == "__main__":
    main()
