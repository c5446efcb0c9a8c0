"""Programs that use only the public API: the Python and JavaScript clients, the page and the terminal."""
