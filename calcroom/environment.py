"""What the settings read from the environment and the machine. A bad value is refused in a line."""

import os
import re
import socket
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit
from zoneinfo import ZoneInfoNotFoundError

import environ
import ifaddr
from django.core.exceptions import ImproperlyConfigured
from tzlocal import get_localzone_name

from classroom.origins import origin_of
from classroom.sign_on.options import SignOn

MOST_PROCESSES = 64

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "utun", "tun", "tailscale")
_SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",  # Upgrading a read lock fails at once under load.
    "timeout": 20,
    "init_command": (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
        # Otherwise macOS leaves a commit in the drive's cache. Others ignore it.
        "PRAGMA fullfsync=ON"
    ),
}


def _url(name: str, schemes: tuple[str, ...], example: str) -> str:
    url = os.environ.get(name, "").strip()
    if url and not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} should look like {example}")
    return url


def database(folder: Path) -> dict[str, Any]:
    url = _url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), "postgres://user:pw@host/name")
    config: dict[str, Any] = (
        environ.Env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "calcroom.sqlite3"}
    )
    if config["ENGINE"].endswith("sqlite3"):
        kept_open = {"CONN_MAX_AGE": None, "OPTIONS": dict(_SQLITE_OPTIONS)}
        return config | kept_open | {"ENGINE": "db.sqlite"}
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('PostgreSQL needs its driver: pip install ".[postgres]"')
    # Each of the few threads keeps a connection. A pool would make them wait out an outage.
    options = {"connect_timeout": 5, "tcp_user_timeout": 10_000, **config.get("OPTIONS", {})}
    return config | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def is_existing_file(database: dict[str, Any]) -> bool:
    return database["ENGINE"] == "db.sqlite" and Path(database["NAME"]).exists()


def automatic_backups() -> bool:
    text = os.environ.get("CALCROOM_AUTOMATIC_BACKUPS", "").strip().lower() or "true"
    if text not in ("true", "false"):
        raise ImproperlyConfigured("CALCROOM_AUTOMATIC_BACKUPS should be true or false")
    return text == "true"


def redis_url() -> str:
    url = _url("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
    return _verified(url) if url.startswith("rediss:") else url


def _verified(url: str) -> str:
    """Celery accepts any certificate unless the address tells it to check."""
    address, _mark, query = url.partition("?")
    options = {"ssl_cert_reqs": "required", **dict(parse_qsl(query))}
    if options["ssl_cert_reqs"] not in ("required", "optional", "none"):
        raise ImproperlyConfigured("In REDIS_URL, ssl_cert_reqs should be required or none")
    if "ssl_ca_certs" in options and not Path(options["ssl_ca_certs"]).is_file():
        raise ImproperlyConfigured("In REDIS_URL, ssl_ca_certs should be the path of a PEM file")
    if options["ssl_cert_reqs"] != "none":
        options.setdefault("ssl_check_hostname", "true")
    return f"{address}?{urlencode(options)}"


def processes() -> int:
    text = os.environ.get("CALCROOM_PROCESSES", "").strip() or "1"
    if not re.fullmatch(r"[1-9][0-9]?", text) or int(text) > MOST_PROCESSES:
        raise ImproperlyConfigured(f"CALCROOM_PROCESSES should be from 1 to {MOST_PROCESSES}")
    is_shared = os.environ.get("DATABASE_URL", "").strip().startswith("postgres") and redis_url()
    if text != "1" and not (is_shared and sys.platform == "linux"):
        raise ImproperlyConfigured("CALCROOM_PROCESSES above 1 needs Linux, PostgreSQL and Redis")
    return int(text)


def public_url() -> str:
    example = "https://maths.example.org"
    url = _url("CALCROOM_URL", ("http", "https"), example).rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d+)?", url):
        raise ImproperlyConfigured(f"CALCROOM_URL should look like {example}, with no path")
    return url


def sign_on() -> SignOn | None:
    names = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "SCHOOL_ID_CLAIM", "SCOPE", "PROMPT")
    given = {name: os.environ.get(f"CALCROOM_OIDC_{name}", "").strip() for name in names}
    if not any(given.values()):
        return None
    if missing := [f"CALCROOM_OIDC_{name}" for name in names[:3] if not given[name]]:
        raise ImproperlyConfigured(f"Single sign-on also needs {' and '.join(missing)}")
    _check_issuer(given["ISSUER"])
    if (url := public_url()) and not origin_of(url):
        raise ImproperlyConfigured("Single sign-on needs an https CALCROOM_URL")
    is_google = origin_of(given["ISSUER"]) == "https://accounts.google.com"  # It has no "login".
    given["PROMPT"] = given["PROMPT"] or ("select_account" if is_google else "login")
    if given["PROMPT"] not in ("login", "select_account"):
        raise ImproperlyConfigured("CALCROOM_OIDC_PROMPT should be login or select_account")
    given["SCOPE"] = given["SCOPE"] or "openid profile"
    if "openid" not in given["SCOPE"].split():
        raise ImproperlyConfigured("CALCROOM_OIDC_SCOPE should include openid")
    return SignOn(*given.values())


def _check_issuer(issuer: str) -> None:
    if not origin_of(issuer) or re.search(r"[?#\s]|/\.well-known/", issuer):
        raise ImproperlyConfigured(
            "CALCROOM_OIDC_ISSUER should look like https://accounts.google.com, with no "
            "/.well-known/ part. Plain http is only for this machine"
        )
    if re.match(r"/(common|organizations|consumers)(/|$)", urlsplit(issuer).path.lower()):
        raise ImproperlyConfigured(
            "CALCROOM_OIDC_ISSUER should name your school's own tenant, like "
            "https://login.microsoftonline.com/TENANT-ID/v2.0"
        )


def local_time_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"


def lan_addresses() -> list[str]:
    """IPv4 addresses that other devices might reach, the likeliest first. Nothing is contacted."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in interfaces:
        address = IPv4Address(text)
        if not address.is_loopback and not address.is_link_local:
            virtual = name.lower().startswith(_VIRTUAL) or "virtual" in name.lower()
            ranked.append((virtual, not address.is_private, text))
    return [text for *_, text in sorted(ranked, key=lambda entry: entry[:2])]


def own_host_names() -> list[str]:
    name = socket.gethostname().removesuffix(".local")
    return ["localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
