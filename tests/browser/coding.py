"""Lesson 9, as a pupil does it in JupyterLab."""

CODE = "09-code-a-player.ipynb"
PUPILS_WORK = {
    "prediction = None": "prediction = 15",
    "return total(pile) == 15": "return total(pile) == 15 and max(pile) < 10",
    "return total(pile) == 10 + 11 + 12 + 13": "return sorted(pile) == [10, 11, 12, 13]",
    "return None": "return is_fifteen(pile) or is_high_set(pile)",
    "return max(sets, key=len)": "return min(sets, key=len)",
    "    canvas.fill_circle(50, 50, 22)": (
        "        canvas.stroke_rect(x, y + 60, 60, 60)\n"
        "    for n in range(number):\n"
        "        canvas.fill_circle(50 + 60 * (n // 2), 50 + 60 * (n % 2), 22)"
    ),
    "pile = []": "pile = [2, 13]",
}


def do_the_tasks(page):
    page.evaluate(
        """(work) => {
          for (const { sharedModel: cell } of jupyterapp.shell.currentWidget.model.cells) {
            const edit = (text, [before, after]) => text.replace(before, after);
            if (cell.cell_type === "code") cell.source = work.reduce(edit, cell.source);
          }
        }""",
        [*map(list, PUPILS_WORK.items()), ["games=100", "games=20"]],
    )
