"""The request that Voilà is running this notebook for."""

import os


def page_query() -> str | None:
    """The query string of the page's address; None outside Voilà."""
    if os.environ.get("VOILA_PREHEAT") == "True":
        # A preheated kernel starts before its request. Voilà is heavy, so only that one loads it.
        from voila.utils import wait_for_request

        wait_for_request()
    if "voila" not in os.environ.get("SERVER_SOFTWARE", ""):
        return None
    return os.environ.get("QUERY_STRING", "")
