"""Starts are slow, so the tests that stop or kill a server share one, in a home of their own."""

import json
import os
import signal
import socket
import stat
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from neo4j.exceptions import ServiceUnavailable, SessionExpired

from riddlegraph.errors import DatabaseUnavailable, DownloadFailed
from riddlegraph.graph.connection import connect
from riddlegraph.graph.server import LocalServer, install, startup
from riddlegraph.graph.server.configuration import free_ports
from riddlegraph.settings import Settings

START = """
import pathlib, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
from riddlegraph.graph.server import LocalServer
print(LocalServer(pathlib.Path(sys.argv[1])).ensure_running().pid)
"""


@pytest.fixture(scope="module")
def own_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server") / "a home é"
    yield folder
    LocalServer(folder).stop()


@pytest.fixture
def address(settings):
    return LocalServer(settings.home).status()


def start_command(home):
    return subprocess.Popen(
        [sys.executable, "-c", START, home],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def test_it_listens_on_loopback_only(address):
    sockets = psutil.Process(address.pid).net_connections()
    listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]
    assert {each.ip.removeprefix("::ffff:") for each in listening} == {"127.0.0.1"}
    assert {each.port for each in listening} == {
        urlsplit(address.bolt_uri).port,
        urlsplit(address.browser_url).port,
    }


def test_the_password_is_in_one_private_file_and_nowhere_else(address):
    assert stat.S_IMODE(address.password_file.stat().st_mode) == 0o600
    server = psutil.Process(address.pid)
    assert address.password not in f"{address!r} {server.cmdline()} {server.environ()}"
    root = address.password_file.parent
    files = [path for path in (*root.glob("*"), *root.glob("*/*")) if path.is_file()]
    holders = [path for path in files if address.password.encode() in path.read_bytes()]
    assert holders == [address.password_file]


def test_browser_is_served_and_may_call_no_other_host(address):
    with build_opener(ProxyHandler({})).open(address.browser_url) as page:
        assert b"Neo4j Browser" in page.read()
        policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    hosts = [word.rstrip(";") for word in policy.split() if "." in word or "*" in word]
    assert hosts == [address.bolt_uri.replace("bolt", "ws")]


def test_telemetry_is_off(settings):
    names = ["client.allow_telemetry", "dbms.usage_report.enabled", "server.bolt.telemetry.enabled"]
    with closing(connect(settings)) as connection:
        found = connection.driver.execute_query("SHOW SETTINGS $names YIELD value", names=names)
    assert [record["value"] for record in found.records] == ["false"] * 3


def test_commands_at_once_share_a_server_that_survives_its_starters_ctrl_c(own_home):
    record = own_home / "neo4j" / "server.json"
    starter = start_command(own_home)
    while not record.exists():
        assert starter.poll() is None, starter.stderr.read()
        time.sleep(0.05)
    pid = json.loads(record.read_text("utf-8"))["pid"]
    others = [start_command(own_home) for _ in range(2)]
    os.killpg(starter.pid, signal.SIGINT)
    assert b"KeyboardInterrupt" in starter.communicate()[1]
    assert [int(other.communicate()[0]) for other in others] == [pid, pid]
    assert LocalServer(own_home).status().pid == pid


def test_a_killed_server_is_recovered_once_with_its_data_though_its_port_is_taken(own_home):
    with closing(connect(Settings(home=own_home, neo4j_uri=None))) as connection:
        connection.driver.execute_query("CREATE (:Survivor)")
        before = LocalServer(own_home).status()
        outside = Settings(
            neo4j_uri=before.bolt_uri,
            neo4j_username=before.username,
            neo4j_password=before.password,
            neo4j_database="neo4j",
        )
        with closing(connect(outside)) as outsider:
            psutil.Process(before.pid).kill()
            began = time.monotonic()
            with pytest.raises((ServiceUnavailable, SessionExpired)):
                connection.driver.execute_query("RETURN 1")
            assert time.monotonic() - began < 10
            with pytest.raises(DatabaseUnavailable, match="Cannot reach"):
                outsider.recover()
        assert LocalServer(own_home).status() is None

        def recover(_):
            connection.recover()
            return connection.driver

        squatter = socket.create_server(("127.0.0.1", urlsplit(before.bolt_uri).port))
        with squatter, ThreadPoolExecutor() as threads:
            (driver,) = set(threads.map(recover, range(3)))
        assert len(driver.execute_query("MATCH (n:Survivor) RETURN n").records) == 1
    after = LocalServer(own_home).status()
    assert after.bolt_uri != before.bolt_uri
    assert (after.browser_url, after.password) == (before.browser_url, before.password)


def test_a_lost_password_is_replaced_and_the_graph_kept_and_then_it_stops(own_home):
    server, settings = LocalServer(own_home), Settings(home=own_home, neo4j_uri=None)
    with closing(connect(settings)) as connection:
        connection.driver.execute_query("CREATE (:Kept)")
    before = server.status()
    before.password_file.unlink()
    with closing(connect(settings)) as connection:
        assert len(connection.driver.execute_query("MATCH (n:Kept) RETURN n").records) == 1
    assert server.status().password != before.password

    assert server.stop()
    assert "Stopped." in (own_home / "neo4j" / "logs" / "console.log").read_text("utf-8")
    assert server.status() is None
    assert not server.stop()


def test_a_reused_pid_is_neither_trusted_nor_signalled(tmp_path):
    root = tmp_path / "neo4j"
    root.mkdir()
    (root / "password").write_text("password")
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        launch = {"pid": bystander.pid, "bolt_port": 1, "http_port": 2, "ready": True}
        (root / "server.json").write_text(json.dumps(launch))
        assert LocalServer(tmp_path).status() is None
        assert not LocalServer(tmp_path).stop()
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_status_and_stop_leave_an_unused_home_alone(tmp_path):
    server = LocalServer(tmp_path / "home")
    assert server.status() is None
    assert not server.stop()
    assert not (tmp_path / "home").exists()


def test_a_failed_start_gives_its_cause_and_its_log(tmp_path, monkeypatch):
    root = tmp_path / "neo4j"
    (root / "data").mkdir(parents=True)
    (root / "password").write_text("password")
    monkeypatch.setattr(startup, "neo4j_conf", lambda *_: "server.memory.pagecache.size=plenty")
    with pytest.raises(DatabaseUnavailable, match="plenty") as raised:
        LocalServer(tmp_path).ensure_running()
    assert str(root / "logs" / "console.log") in str(raised.value)


def test_jars_lost_from_the_cache_are_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("RIDDLEGRAPH_CACHE", str(tmp_path))
    (tmp_path / f"neo4j-{install.NEO4J_VERSION}").mkdir()
    with pytest.raises(DatabaseUnavailable, match=r"damaged\. Delete .*neo4j-5"):
        LocalServer(tmp_path / "home").ensure_running()


def test_a_home_that_is_a_file_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DatabaseUnavailable, match="RIDDLEGRAPH_HOME"):
        LocalServer(tmp_path / "file").ensure_running()


@pytest.mark.parametrize(
    "damage",
    [lambda whole: whole[:-30], lambda whole: whole.replace(b"code", b"coda"), lambda _: b"<html>"],
    ids=["cut", "altered", "error page"],
)
def test_a_broken_jar_fails_verification(tmp_path, damage):
    jar = tmp_path / "kernel.jar"
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("Kernel.class", "code" * 100)
    install.verify(tmp_path)
    jar.write_bytes(damage(jar.read_bytes()))
    with pytest.raises(DownloadFailed, match=r"kernel\.jar is damaged"):
        install.verify(tmp_path)


def test_ports_are_distinct_and_reused_while_free():
    first, second = free_ports(0, 0)
    assert first != second
    assert free_ports(first, second) == [first, second]
