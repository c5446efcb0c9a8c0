"""Runs the solver in a process of its own. A thread would take turns with the event loop for the GIL."""
