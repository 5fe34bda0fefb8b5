"""The shipped Caddyfile in front of separate servers, with a certificate from Caddy itself."""

import os
import ssl

import httpx

from tests.support.processes import ROOT, Server, free_port, program, running, wait_until


class Proxied(Server):
    """Its clients go through the proxy. Its commands run as if on a machine of their own."""

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://localhost:{self.port}"
        self.plain_port = free_port()

    def start_proxy(self, servers):
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder),
            "CALCROOM_URL": self.url,
            "PROXY_TLS": "internal",  # So it contacts no authority.
            "PROXY_BIND": "127.0.0.1",
            "PROXY_HTTP_PORT": str(self.plain_port),
            "PROXY_UPSTREAMS": " ".join(f"127.0.0.1:{each.port}" for each in servers),
        }
        log = self.folder / "proxy.log"
        command = [program("caddy"), "run", "--config", ROOT / "deploy/Caddyfile"]
        proxy = self.enter_context(running(command, log, env=env))
        root = self.folder / "caddy/pki/authorities/local/root.crt"
        wait_until(lambda: "serving initial" in log.read_text() or proxy.poll() is not None)
        assert proxy.poll() is None, log.read_text()
        self.trust = ssl.create_default_context(cafile=root)
        wait_until(self._is_answering)

    def client(self, path="", address="127.0.0.1", **options):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return super().client(path, transport=transport, **options)

    def _is_answering(self):
        try:
            return self.client().get("/healthz").is_success
        except httpx.ConnectError:  # It has no certificate yet.
            return False
