import gc


def tune_gc() -> None:
    """Call this once start-up is over, so that what it made is never looked through again.

    By default Python looks for cycles every few hundred allocations, and now and then through every
    object that it has. Requests and folds allocate much and leave almost no cycles. What survives is looked
    through once more and soon, since many collections' worth at once would hold up the event loop.
    """
    gc.freeze()
    gc.set_threshold(2000, 0, 630)
