"""Ways to put the notebooks in front of people: Voilà, JupyterLab, Binder and a class."""
