"""Runs the application on a listening socket, in this process or in several."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from multiprocessing.process import BaseProcess

import orjson
import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from .. import ctrl_c
from ..engine import Store
from ..errors import DatabaseUnavailable
from .app import create_app
from .options import ServerOptions

_OPTIONS_VARIABLE = "_RIDDLEGRAPH_SERVER_OPTIONS"
"""How the options, with a generated token, reach each worker."""
_RETRY_SECONDS = 3


def run_workers(listener: socket.socket, options: ServerOptions, workers: int) -> None:
    """Serve until interrupted."""
    os.environ[_OPTIONS_VARIABLE] = orjson.dumps(asdict(options)).decode()
    config = uvicorn.Config(
        f"{__name__}:worker_app",
        factory=True,
        workers=workers,
        ws="none",
        log_level="warning",
        access_log=False,  # It would keep players' addresses, and quizzes' links.
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,  # Importing a model can hold the interpreter for long.
    )
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Ctrl-C is its ordinary end.
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            _Workers(config, sockets=[listener]).run()


class _Workers(Multiprocess):
    def init_processes(self) -> None:
        with ctrl_c.unheard_by_new_workers():
            super().init_processes()


def worker_app() -> Starlette:
    if supervisor := multiprocessing.parent_process():
        # An orphan would keep the port from the next server.
        threading.Thread(target=_exit_after, args=[supervisor], daemon=True).start()
    try:
        store = Store()
    except DatabaseUnavailable as error:
        time.sleep(_RETRY_SECONDS)  # The supervisor starts another as soon as this one exits.
        print(f"A worker could not start: {error}", file=sys.stderr, flush=True)
        # At once: if the supervisor pings a worker that is shutting down, it waits a minute.
        os._exit(1)
    return create_app(store, ServerOptions(**orjson.loads(os.environ[_OPTIONS_VARIABLE])))


def _exit_after(supervisor: BaseProcess) -> None:
    supervisor.join()
    os._exit(1)
