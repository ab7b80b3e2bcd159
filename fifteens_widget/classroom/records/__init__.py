"""The file that holds every class's work. No kernel opens it."""
