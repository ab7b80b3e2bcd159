"""An HTTP client for one of our own servers."""

import requests


class Client(requests.Session):
    def __init__(self, url):
        super().__init__()
        self.url = url
        self.trust_env = False

    def request(self, method, url, **options):
        return super().request(method, self.url + url, timeout=90, **options)
