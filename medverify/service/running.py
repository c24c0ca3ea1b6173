"""Starting the workers. The application is imported only in them, since metrics must first know their folder."""

import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import uvicorn
from uvicorn.config import STARTUP_FAILURE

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
        try:
            uvicorn.run(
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
        finally:
            if Path(scratch, _FAILURE).exists():
                raise MedverifyError(Path(scratch, _FAILURE).read_text("utf-8"))


def worker() -> "FastAPI":
    from medverify.service.app import create_app
    from medverify.service.live import log_to_stderr

    log_to_stderr()
    try:
        return create_app(Settings.model_validate_json(os.environ[_SETTINGS]))
    except MedverifyError as error:
        Path(os.environ[_SCRATCH], _FAILURE).write_text(str(error), "utf-8", "replace")
        sys.exit(STARTUP_FAILURE)
