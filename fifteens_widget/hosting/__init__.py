"""Ways to put the notebooks in front of people: Voilà, JupyterLab, Binder and a static site."""

from fifteens_widget.engine import FifteensError


class HostingError(FifteensError):
    """Something outside the program, such as a port or a folder, is not as it needs to be."""
