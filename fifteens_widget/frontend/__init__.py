"""Hand-written ES modules and CSS, and the joiner that readies them for anywidget."""
