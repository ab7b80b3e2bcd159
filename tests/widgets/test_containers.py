"""Every widget of ours has a real size in every stock container."""

from playwright.sync_api import expect

from tests.harness import open_page

SET_UP = """
from ipywidgets import *
from fifteens_widget import *
from fifteens_widget.kit import *

def in_output(widget):
    output = Output()
    with output:
        display(widget)
    return output

CONTAINERS = {
    "HBox": lambda widget: HBox([Label("Beside"), widget]),
    "VBox": lambda widget: VBox([widget], layout={"align_items": "center"}),
    "Box": lambda widget: Box([widget]),
    "GridBox": lambda widget: GridBox([widget], layout={"grid_template_columns": "auto 1fr"}),
    "Tab": lambda widget: Tab([widget]),
    "Accordion": lambda widget: Accordion([widget], selected_index=0),
    "Stack": lambda widget: Stack([widget], selected_index=0),
    "AppLayout": lambda widget: AppLayout(center=widget),
    "Output": in_output,
}
"""
