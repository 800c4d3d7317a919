"""How the local server is set up: its ports, its neo4j.conf and its JVM's options."""

import os
import socket
from contextlib import ExitStack

import psutil

from ..browser import style_command

HOST = "127.0.0.1"
USERNAME = "neo4j"

_MEBIBYTE = 1024**2

# Browser calls outside hosts even with telemetry off; only a content policy stops it.
_BROWSER_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
    "worker-src 'self' blob:; connect-src 'self' ws://{bolt}; frame-ancestors 'none'"
)


def free_ports(*preferred: int) -> list[int]:
    """A free port for each one given: itself if it is still free. Zero asks for any."""
    with ExitStack() as held:  # Held together, so that no port is chosen twice.
        return [held.enter_context(_listen(port)).getsockname()[1] for port in preferred]


def neo4j_conf(bolt_port: int, http_port: int) -> str:
    """The text of neo4j.conf."""
    bolt, http = f"{HOST}:{bolt_port}", f"{HOST}:{http_port}"
    settings = {
        "server.default_listen_address": HOST,
        "server.bolt.listen_address": bolt,
        "server.bolt.advertised_address": bolt,
        "server.http.listen_address": http,
        "server.http.advertised_address": http,
        "server.https.enabled": "false",
        "dbms.security.auth_enabled": "true",
        "dbms.security.allow_csv_import_from_file_urls": "false",
        "dbms.security.http_static_content_security_policy_header": _BROWSER_POLICY.format(
            bolt=bolt
        ),
        "browser.post_connect_cmd": style_command(),
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "server.bolt.telemetry.enabled": "false",
        "server.memory.pagecache.size": f"{_memory_share(1 / 16, most=1024)}m",
        # By default each database reserves 256 MB of log, and two days of logs are kept.
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.size": "32m",
        "db.tx_log.rotation.retention_policy": "keep_none",
        # Logs are pruned at checkpoints, and a killed server replays from the last one.
        "db.checkpoint.interval.time": "1m",
        # A full disk tears the log's last transaction, which nobody was told had been saved.
        # By default Neo4j would never open the graph again.
        "internal.dbms.tx_log.fail_on_corrupted_log_files": "false",
        # By default a shutdown idles for ten seconds.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
    }
    lines = [f"{name}={value}\n" for name, value in settings.items()]
    return "".join(["# riddlegraph rewrites this file at every start.\n", *lines])


def jvm_options() -> list[str]:
    """Options for a server that shares a few cores with the command that is using it."""
    heap = _memory_share(1 / 4, most=2048)
    return [
        f"-Xms{min(heap, 384)}m",
        f"-Xmx{heap}m",
        "-XX:+UseSerialGC",
        # The optimising compiler speeds up long scans, but only pays with a core to spare.
        f"-XX:TieredStopAtLevel={1 if _cores() <= 2 else 4}",
        "-XX:ReservedCodeCacheSize=192m",  # Level 1 would cut it to 48 MB.
        "-XX:+ExitOnOutOfMemoryError",  # A dead server is restarted; a limping one is not.
        "-XX:-UsePerfData",
        "-Djava.awt.headless=true",
        "-Djna.tmpdir=run",  # In the home, rather than in the user's own cache folder.
        "-Dfile.encoding=UTF-8",
        "--enable-native-access=ALL-UNNAMED",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-opens=java.base/java.nio=ALL-UNNAMED",
        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
    ]


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError:
        return socket.create_server((HOST, 0))


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _memory_share(share: float, *, most: int) -> int:
    """That share of the machine's memory, in MiB."""
    return min(most, int(psutil.virtual_memory().total * share) // _MEBIBYTE)
