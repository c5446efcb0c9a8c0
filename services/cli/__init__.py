"""The `codebreak` command."""
