"""The nginx configuration of docs/hosting.md, run by a real nginx on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from jukras.server.guards import WRONG_CODES_AT_ONCE
from tests.support.browsers import PATIENCE, Browser, http
from tests.support.serving import serving_in_thread

pytestmark = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx and openssl on PATH"
)
GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


@contextmanager
def nginx(folder, upstream):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*certify.split(), *files], cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8000", upstream)
    site = site.replace("/etc/letsencrypt/live/cards.example", str(folder))
    spools = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    process_settings = f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;"
    (folder / "nginx.conf").write_text(f"{process_settings} events {{}} http {{ {spools}\n{site} }}")
    with subprocess.Popen(
        ["nginx", "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "errors"]
    ) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None, (folder / "errors").read_text()
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_https_origin_forwarded_addresses_and_the_link_all_work_behind_nginx(tmp_path):
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with (
        serving_in_thread(tmp_path / "data", message_rate=10**6) as upstream,
        nginx(tmp_path, upstream) as url,
    ):
        with Browser(url).create() as player:
            with pytest.raises(InvalidStatus, match="403"):
                player.connect(ssl=trusting, origin="https://elsewhere.example")
            assert player.connect(ssl=trusting, origin=url)["table"]["link"] == f"{url}/t/{player.table}"
            player.play(until=lambda: player["result"])
        with http(url) as site:
            # Claiming to be someone else each time gains nothing.
            guesses = [
                site.get("/api/codes/000000", headers={"x-forwarded-for": f"192.0.2.{number}"}).status_code
                for number in range(WRONG_CODES_AT_ONCE + 20)
            ]
            assert 429 in guesses
        neighbour = httpx.HTTPTransport(verify=trusting, local_address="127.0.0.2")
        with httpx.Client(transport=neighbour, timeout=PATIENCE, trust_env=False) as site:
            assert site.get(f"{url}/api/codes/000000").status_code == 404
