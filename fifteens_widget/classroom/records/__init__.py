"""The file that holds every class's work. Only the server opens it."""
