"""Serving one shard over HTTP. The host has no key, and logs no request."""

import hmac
import socket
import ssl
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from medverify.addresses import is_loopback, listening
from medverify.errors import MedverifyError
from medverify.files import naming_errors
from medverify.retrieval.private.sealing import token_digest
from medverify.retrieval.private.shard import Shard


def application(shard: Shard) -> Starlette:
    async def answer(request: Request) -> Response:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        if not hmac.compare_digest(token_digest(token), shard.manifest.token_sha256):
            return PlainTextResponse("this shard's token is needed", 401, {"WWW-Authenticate": "Bearer"})
        kind, body = request.path_params["kind"], bytearray()
        if kind not in shard.request_bytes:
            return PlainTextResponse("Not Found", 404)
        try:
            async for part in request.stream():
                body += part
                if len(body) > shard.request_bytes[kind]:
                    break
            content = await run_in_threadpool(shard.answer, kind, bytes(body))
        except (MedverifyError, ClientDisconnect) as error:
            return PlainTextResponse(str(error), 400)
        return Response(content, media_type="application/octet-stream")

    return Starlette(routes=[Route("/v1/shard/{kind}", answer, methods=["POST"])])


def listen(shard: Shard, host: str, port: int, tls: tuple[Path, Path] | None) -> tuple[uvicorn.Server, socket.socket]:
    """A server, and the socket on which to run it. `tls` is a certificate and its key."""
    if not tls and not is_loopback(host):
        raise MedverifyError(f"{host!r} is not a loopback address; other machines need --tls-cert and --tls-key")
    certificate, key = tls or (None, None)
    config = uvicorn.Config(
        application(shard), ssl_certfile=certificate, ssl_keyfile=key,
        log_level="warning", access_log=False, server_header=False, ws="none", timeout_keep_alive=75,
    )  # fmt: skip
    with naming_errors(f"{certificate} and {key}"):
        try:
            config.load()
        except ssl.SSLError:
            raise MedverifyError(f"{certificate} and {key}: not a certificate and its key, in PEM") from None
    listener = listening(host, port)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return uvicorn.Server(config), listener
