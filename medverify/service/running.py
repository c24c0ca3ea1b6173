"""Starting the workers. The application is imported only in them, since metrics must first know their folder."""

import os
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from medverify.addresses import is_loopback, listening
from medverify.errors import MedverifyError
from medverify.service.settings import Settings

if TYPE_CHECKING:
    from fastapi import FastAPI

_SETTINGS = "MEDVERIFY_SERVICE_SETTINGS"
_SCRATCH = "PROMETHEUS_MULTIPROC_DIR"
_FAILURE = "failure.txt"


def serve(settings: Settings, workers: int) -> None:
    if not settings.keys and not is_loopback(settings.host):
        raise MedverifyError(f"{settings.host!r} is not a loopback address; other machines need API keys: --keys F")
    listening(settings.host, settings.port, name=settings.url).close()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # uvicorn raises it again, which would leave the folder behind
    with tempfile.TemporaryDirectory(prefix="medverify-") as scratch:
        os.environ |= {_SETTINGS: settings.model_dump_json(), _SCRATCH: scratch}
        config = uvicorn.Config(
            f"{__name__}:{worker.__name__}",
            factory=True,
            host=settings.host,
            port=settings.port,
            workers=workers,
            log_level="warning",
            access_log=False,  # a query may name a patient's medicine
            server_header=False,
            ws="none",
            timeout_keep_alive=75,  # longer than proxies keep theirs, so that they are the ones to close
            timeout_worker_healthcheck=60,
            timeout_graceful_shutdown=30,
        )
        try:
            with suppress(KeyboardInterrupt):
                (_Supervisor(config, [config.bind_socket()]) if workers > 1 else uvicorn.Server(config)).run()
        finally:
            if Path(scratch, _FAILURE).exists():
                raise MedverifyError(Path(scratch, _FAILURE).read_text("utf-8"))


class _Supervisor(Multiprocess):
    def init_processes(self) -> None:
        """Wait until all have started. Uvicorn would replace for ever a worker that crashes as it starts."""
        super().init_processes()
        while starting := [each for each in self.processes if not _mark(each.pid).exists()]:
            statuses = [each.exitcode for each in starting if each.exitcode is not None]
            self.handle_signals()
            if self.should_exit.wait(0.1):
                return
            if statuses:
                _note_failure(f"a worker died while starting, with status {statuses[0]}")
                self.should_exit.set()
                return


def worker() -> "FastAPI":
    try:
        from medverify.service.app import create_app
        from medverify.service.live import log_to_stderr

        log_to_stderr()
        app = create_app(Settings.model_validate_json(os.environ[_SETTINGS]))
        _mark(os.getpid()).touch()
        return app
    except MedverifyError as error:
        _note_failure(str(error))
    except Exception as error:
        traceback.print_exc()
        _note_failure(f"a worker failed to start: {type(error).__name__}: {error}")
    sys.exit(STARTUP_FAILURE)


def _mark(pid: int | None) -> Path:
    """What a worker leaves once it has started."""
    return Path(os.environ[_SCRATCH], f"{pid}.started")


def _note_failure(cause: str) -> None:
    """The first cause is kept, for `serve` to report."""
    path = Path(os.environ[_SCRATCH], _FAILURE)
    with suppress(FileExistsError), path.open("x", encoding="utf-8", errors="replace") as file:
        file.write(cause)
