"""What differs in the container image, which sets `CODEBREAK_CONTAINER=on`."""

import os
import re

from services.settings import Settings, SetupError

_DEFAULT_PORT = 8000


def default_port() -> int:
    """Platforms give a container its port in `PORT`. Anywhere else, that may be meant for another program."""
    text = os.environ.get("PORT", "").strip()
    if not (_is_container() and text):
        return _DEFAULT_PORT
    if not (re.fullmatch(r"[0-9]{1,5}", text) and int(text) <= 65535):
        raise SetupError(f"PORT: {text!r} is not a whole number from 0 to 65535.")
    return int(text)


def require_urls(settings: Settings) -> None:
    """Refuses to run local servers in a container, where their data would end with it."""
    urls = {"CODEBREAK_DATABASE_URL": settings.database_url, "CODEBREAK_REDIS_URL": settings.redis_url}
    missing = [name for name, url in urls.items() if not url]
    if _is_container() and missing:
        raise SetupError(f"Set {' and '.join(missing)}: a container runs no PostgreSQL or Redis of its own.")


def _is_container() -> bool:
    text = os.environ.get("CODEBREAK_CONTAINER", "").strip() or "off"
    if text.lower() not in ("on", "off"):
        raise SetupError(f"CODEBREAK_CONTAINER: {text!r} is neither on nor off.")
    return text.lower() == "on"
