"""The ipywidgets. Nothing else in the package imports anywidget, ipywidgets or ipycanvas."""
