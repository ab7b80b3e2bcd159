"""Standalone Voilà: the server, its kernels and its template."""
