import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
from click.testing import CliRunner

from riddlegraph.api.options import network_address
from riddlegraph.api.server import Server
from riddlegraph.cli.main import root
from riddlegraph.errors import BadRequest


def test_the_printed_link_signs_in_to_every_worker(settings):
    command = [Path(sys.executable).with_name("riddlegraph"), "serve", "--port=0", "--workers=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, token = server.stdout.readline().split()[-1].split("#token=")
            assert url.startswith("http://127.0.0.1:")
            assert len(token) > 40
            with httpx.Client(base_url=url, headers={"Connection": "close"}, timeout=120) as http:
                assert http.get("/health").json()["neo4j"]
                ping = {"url": "/graphql", "json": {"query": "{ ping }"}}
                for _ in range(20):
                    reply = http.post(**ping, headers={"Authorization": f"Bearer {token}"})
                    assert reply.json() == {"data": {"ping": 1}}
                assert http.post(**ping).json()["data"] is None
        finally:
            server.terminate()


def test_the_token_can_be_chosen(monkeypatch):
    monkeypatch.setenv("RIDDLEGRAPH_TOKEN", "a/b+c")
    assert Server(port=0).signed_in_url("/graphql").endswith("/graphql#token=a%2Fb%2Bc")


def test_a_chosen_token_is_not_logged(settings, monkeypatch):
    monkeypatch.setenv("RIDDLEGRAPH_TOKEN", "lasting-secret")
    monkeypatch.setattr(Server, "run", lambda self, workers: None)
    output = CliRunner().invoke(root, ["serve", "--port=0"], catch_exceptions=False).output
    assert "/graphql" in output
    assert "lasting-secret" not in output


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadRequest, match=f"127.0.0.1:{port}.*--port"):
            Server(port=port)


def test_an_origin_has_no_path():
    with pytest.raises(BadRequest, match="origin"):
        Server(port=0, allowed_origins=["https://game.example/play"])


def test_phones_are_given_the_real_networks_address(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
    }
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in addresses.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network_address() == "192.168.1.20"
