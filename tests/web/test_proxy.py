"""The table behind an https proxy, and under a path."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from fastapi import FastAPI
from websockets.exceptions import InvalidStatus

import monsterrules as mr
from monsterrules.web.addresses import PublicUrl
from monsterrules.web.server import Server
from tests.kit import ROOT
from tests.web import hosts
from tests.web.conftest import skip_unless
from tests.web.hosts import Line, until
from tests.web.scenes import cards

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@pytest.mark.parametrize(
    ("typed", "origin", "prefix"),
    [
        ("https://example.org", "https://example.org", ""),
        ("HTTPS://Example.org:443/a/b-c/", "https://example.org", "/a/b-c"),
        ("http://[::1]:8080/", "http://[::1]:8080", ""),
        ("https://zoë.example/m", "https://xn--zo-ija.example", "/m"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_it(typed, origin, prefix):
    assert PublicUrl.parse(typed) == (origin, prefix)


@pytest.mark.parametrize(
    "typed",
    ["", "example.org/m", "ftp://a", "https://", "https://a:b", 'https://a/"b', "https://a/?b"],
)
def test_a_wrong_public_url_is_refused_with_an_example(typed):
    with pytest.raises(mr.MonsterRulesError, match="such as https://example"):
        PublicUrl.parse(typed)


def test_the_table_answers_to_its_public_url_and_to_no_other_site(own_host):
    host = own_host(public=PublicUrl.parse("https://table.test/m"))
    token = host.open(cards(2)).tokens[0]
    with httpx.Client(base_url=host.url, trust_env=False) as client:
        for prefix in "/m", "":  # a proxy may pass the prefix on, or take it off
            page = client.get(f"{prefix}/play/{token}", headers={"host": "table.test"})
            assert 'src="/m/static/main.js"' in page.raise_for_status().text
            assert client.get(f"{prefix}/static/main.js").status_code == 200
            with Line(host.url + prefix, origin="https://table.test") as line:
                assert line.ask("sit", token=token)["about"]["origin"] == "https://table.test"
        assert client.get(f"/m/qr/{token}").status_code == 200
        assert client.get("/m/", headers={"host": "other.test"}).status_code == 400
    for origin in "https://other.test", "http://table.test":
        with pytest.raises(InvalidStatus), Line(f"{host.url}/m", origin=origin):
            pass


@pytest.mark.parametrize(("route", "path"), [("/a/b", "/a/b"), ("/{club}", "/%22%3Cb%3E")])
def test_an_app_that_is_mounted_under_a_path_finds_its_files(own_host, monkeypatch, route, path):
    def mounted(folder):
        server, site = Server(folder), FastAPI()
        site.mount(route, server.app)
        server.app = site
        return server

    monkeypatch.setattr(hosts, "Server", mounted)
    host = own_host()
    with httpx.Client(base_url=host.url, trust_env=False) as client:
        for address in f"{path}/", f"{path}/play/unknown":
            files = re.findall(r'(?:href|src)="(/[^"]+)"', client.get(address).text)
            assert f"{path}/static/main.js" in files
            assert {client.get(file).status_code for file in files} == {200}
    with Line(host.url + path) as line:
        assert line.ask("lobby", tokens=[])["offer"]


@pytest.fixture
def proxied(own_host, tmp_path):
    """The manual's nginx block, on loopback. Gives the server, and its public URL."""
    skip_unless(NGINX and shutil.which("openssl"), "needs nginx and openssl")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"https://127.0.0.1:{port}/monsters"
    host = own_host(public=PublicUrl.parse(url))
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/web.md").read_text("utf-8"), re.S)[1]
    with nginx(tmp_path, port, block.replace(":8000", f":{host.port}")):
        yield host, url


@contextmanager
def nginx(folder, port, block):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=t"
    names = "-addext", "subjectAltName=IP:127.0.0.1"
    subprocess.run([*certify.split(), *names], cwd=folder, check=True, capture_output=True)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {} http { "
        + "".join(f"{kind}_temp_path {kind}; " for kind in kinds)
        + f"server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; "
        f"ssl_certificate_key key.pem; {block} }} access_log off; }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until((folder / "nginx.pid").exists)
            yield
        finally:
            process.terminate()


@pytest.mark.slow
def test_a_move_is_played_through_nginx(proxied, tmp_path):
    host, url = proxied
    trust, table = ssl.create_default_context(cafile=tmp_path / "cert.pem"), host.open(cards(2))
    with httpx.Client(verify=trust, trust_env=False, follow_redirects=True) as client:
        page = client.get(url).raise_for_status()
        for path in re.findall(r'(?:href|src)="(/[^"]+)"', page.text):
            client.get(page.url.join(path)).raise_for_status()
    with Line(url, origin=url.removesuffix("/monsters"), ssl=trust) as line:
        line.ask("sit", token=table.tokens[0])
        line.ask("resign")
    assert table.match.outcome.winners == (1,)


@pytest.mark.slow
def test_nginx_logs_no_link_while_the_table_is_down(proxied, tmp_path):
    host, url = proxied
    trust = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    token = host.open(cards(2)).tokens[0]
    host.stop()
    assert httpx.get(f"{url}/play/{token}", verify=trust, trust_env=False).status_code == 502
    assert token not in (tmp_path / "error.log").read_text()


@pytest.mark.browser
def test_the_page_works_through_nginx(proxied, visit):
    host, url = proxied
    table = host.open(cards(2))
    person = visit(url, {"ignore_https_errors": True}).sit(table.tokens[0])
    host.play(table, mr.Resign(1))
    person.page.wait_for_selector("dialog.ending")
    assert person.page.url == f"{url}/play/{table.tokens[0]}"
