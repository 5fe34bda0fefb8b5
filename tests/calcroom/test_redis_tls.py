"""With rediss://, both Celery and the relay check whom they are talking to."""

import subprocess

import pytest
import redis
from celery import Celery
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError

from calcroom import environment
from classroom.live import relay
from tests.support.processes import free_port, program, running, wait_until


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A Redis whose certificate is for `localhost` alone, and is its own authority."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    make = "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out ca.pem"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    command = [program("openssl"), *make.split(), *names.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    where = f"--bind 127.0.0.1 --port 0 --tls-port {port}"
    tls = "--tls-cert-file ca.pem --tls-key-file key.pem --tls-auth-clients no"
    command = [program("redis-server"), *where.split(), *tls.split(), "--save", ""]
    with running(command, log := folder / "log", cwd=folder):
        wait_until(lambda: "Ready to accept" in log.read_text(), 20)
        yield {"port": port, "ca": folder / "ca.pem"}


def through_celery(settings):
    app = Celery(broker=settings.REDIS_URL, set_as_current=False)
    with app, app.connection_for_write() as connection:
        return connection.ensure_connection(max_retries=0).default_channel.client.ping()


def through_the_relay(settings):
    with relay._connect() as client:
        return client.ping()


@pytest.mark.parametrize("ping", [through_celery, through_the_relay])
@pytest.mark.parametrize(
    ("address", "refusal"),
    [
        ("localhost:{port}/0", "self.signed"),
        ("127.0.0.1:{port}/0?ssl_ca_certs={ca}", "mismatch"),
        ("localhost:{port}/0?ssl_ca_certs={ca}", None),
    ],
)
def test_the_certificate_and_its_name_are_checked(
    secure, settings, monkeypatch, ping, address, refusal
):
    monkeypatch.setenv("REDIS_URL", f"rediss://{address.format(**secure)}")
    settings.REDIS_URL = environment.redis_url()
    if refusal:
        with pytest.raises((OperationalError, redis.ConnectionError), match=refusal):
            ping(settings)
    else:
        assert ping(settings)


@pytest.mark.parametrize("option", ["ssl_ca_certs=/no/such.pem", "ssl_cert_reqs=requierd"])
def test_a_mistyped_option_is_refused(monkeypatch, option):
    monkeypatch.setenv("REDIS_URL", f"rediss://localhost/0?{option}")
    with pytest.raises(ImproperlyConfigured, match=option.partition("=")[0]):
        environment.redis_url()
