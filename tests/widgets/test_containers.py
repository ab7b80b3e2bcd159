"""Every widget of ours has a real size in every stock container."""

import pytest

from tests.harness import open_page

WIDGETS = {
    "Table": "Table(deal=1)",
    "TaskView": "TaskView(make_task('make-pair'))",
    "Lesson": "Lesson('Pairs'); widget.task('make-pair')",
    "Course": "Course()",
    "Practice": "Practice()",
    "Race": "Race('fifteens', 'most', games=20)",
    "Easel": "Easel(lambda canvas: canvas.fill_circle(170, 80, 50))",
    "GameMaker": "GameMaker()",
}
CELL = """
from ipywidgets import *
from fifteens_widget import Table
from fifteens_widget.kit import *
from fifteens_widget.widgets.maker import GameMaker

widget = WIDGET
output = Output()
with output:
    display(widget)
holders = {
    "HBox": HBox([Label("Beside"), widget]),
    "VBox": VBox([widget]),
    "Box": Box([widget]),
    "GridBox": GridBox([widget], layout={"grid_template_columns": "auto 1fr"}),
    "Tab": Tab([widget]),
    "Accordion": Accordion([widget], selected_index=0),
    "Stack": Stack([widget], selected_index=0),
    "AppLayout": AppLayout(center=widget),
    "Output": output,
    "nested": HBox([VBox([widget]), Label("Beside")]),
}
VBox([holder.add_class("holder").add_class(f"in-{name}") for name, holder in holders.items()])
"""
TOO_SMALL = """() => [...document.querySelectorAll(".holder")].flatMap((holder) => {
  const drawn = holder.querySelector(".fifteens, canvas")?.getBoundingClientRect();
  const room = holder.getBoundingClientRect();
  const isReal = drawn?.width >= 300 && drawn.height >= 100
    && drawn.right <= Math.min(room.right, innerWidth) + 1 && drawn.bottom <= room.bottom + 1;
  return isReal ? [] : [`${holder.className.match(/in-\\w+/)}: ${JSON.stringify(drawn)}`];
})"""


@pytest.mark.parametrize("name", WIDGETS)
def test_it_has_a_real_size_in_every_container(name, new_page, serve_cells):
    page = new_page(reduced_motion="reduce")
    open_page(page, serve_cells(CELL.replace("WIDGET", WIDGETS[name])))
    page.locator(".in-nested :is(.fifteens, canvas)").first.wait_for(state="attached")
    for _ in range(100):
        if not page.evaluate(TOO_SMALL):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(TOO_SMALL) == []
