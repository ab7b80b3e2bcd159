"""The static app: a folder for any web host, with Python running in the browser."""
