"""Every public shape, and the functions that build them, showing each viewer only what they may see.

Clients are written against these shapes: add fields, and never rename or remove one. A `view_*` function
loads what it needs; a `show_*` function is given it.
"""
