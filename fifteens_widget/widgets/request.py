"""The request that Voilà is running this notebook for."""

import os


def is_served() -> bool:
    """Whether this notebook is running as a Voilà page. It never waits for the request."""
    return "VOILA_PREHEAT" in os.environ or "voila" in os.environ.get("SERVER_SOFTWARE", "")


def page_query() -> str | None:
    """The query string of the page's address; None outside Voilà."""
    if os.environ.get("VOILA_PREHEAT") == "True":
        # A preheated kernel starts before its request. Voilà is heavy, so only that one loads it.
        from voila.utils import wait_for_request

        wait_for_request()
    return os.environ.get("QUERY_STRING", "") if is_served() else None
