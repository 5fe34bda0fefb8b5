"""The settings that an https CALCROOM_URL turns on."""

from typing import Final

HSTS_SECONDS: Final = 365 * 24 * 60 * 60
NEVER_REDIRECTED: Final = [r"^healthz$"]

# Both would bind names that are not Calcroom's: a school's other sites may still be on HTTP, and
# leaving the browsers' preload list takes months.
DECLINED_CHECKS: Final = [
    "security.W005",  # Asks for HSTS on every subdomain.
    "security.W021",  # Asks for HSTS preloading.
]
