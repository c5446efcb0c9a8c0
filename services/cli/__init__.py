"""The `codebreak` command."""

from services.infra.gc_tuning import tune_gc

tune_gc()  # already, or a quarter of the time that imports take would go on looking for cycles
