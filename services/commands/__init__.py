"""Load, decide, append. A command takes a `UnitOfWork`, and `CommandRunner.run` commits it.

Commands know which streams a decision needs and touches. The rules themselves are in `domain`.
"""
