"""What every request must get past before any work is done for it."""

import asyncio
import json
import logging
import time
import traceback
from urllib.parse import urlsplit

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from medverify.addresses import is_loopback
from medverify.service.keys import ANYONE, Caller, Keys
from medverify.service.metrics import Metrics
from medverify.service.settings import Settings

MAX_WAITING = 256  # requests in one worker
BODY_SECONDS = 30
_OPEN_PATHS = ("/", "/healthz", "/openapi.json")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
_RETRY = {"Retry-After": "1"}
_log = logging.getLogger("medverify")


class Json(Response):
    """In ASCII, as the command line prints it, so that no control character reaches a terminal."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()


def refusal(error: HTTPException) -> Json:
    return Json({"error": error.detail}, error.status_code, error.headers)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, keys: Keys | None, metrics: Metrics) -> None:
        self._app = app
        self._settings = settings
        self._keys = keys
        self._metrics = metrics
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._rate = RateLimitItemPerSecond(settings.rate)
        self._waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        self._waiting += 1
        try:
            scope.setdefault("state", {})["caller"] = self._admit(scope)
            await self._app(scope, self._limited(receive), sending)
        except HTTPException as error:
            await refusal(error)(scope, receive, sending)
        except Exception as error:
            # An exception's own message may quote the text.
            _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if not status:
                await Json({"error": "medverify failed; nothing was decided"}, 500)(scope, receive, sending)
        finally:
            self._waiting -= 1
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.count_request(route, status, time.perf_counter() - began)

    def _admit(self, scope: Scope) -> Caller | None:
        headers, path = Headers(scope=scope), scope["path"]
        # Without this, any site could point a name of its own at loopback, and be of the same origin.
        if self._keys is None and not is_loopback(_host_name(headers.get("host", "localhost"))):
            raise HTTPException(403, "without API keys, this server answers only to localhost")
        if _is_cross_origin(headers) and not (path == "/" and headers.get("sec-fetch-mode") == "navigate"):
            raise HTTPException(403, "a web page of another origin may not call this server")
        if path in _OPEN_PATHS or path.startswith("/page/"):
            return None
        caller = self._caller(headers)
        if not self._limiter.hit(self._rate, caller.name):
            raise HTTPException(429, f"over the limit of {self._settings.rate:,} requests a second", _RETRY)
        if self._waiting > MAX_WAITING:
            raise HTTPException(503, f"busy: {MAX_WAITING} requests are already waiting", _RETRY)
        if int(headers.get("content-length", 0)) > self._settings.max_body:
            raise self._too_large()
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        if scope["method"] == "POST" and kind != "application/json":
            raise HTTPException(415, "send JSON, with the header Content-Type: application/json")
        return caller

    def _caller(self, headers: Headers) -> Caller:
        if self._keys is None:
            return ANYONE
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and (caller := self._keys.holder(key.strip())):
            return caller
        raise HTTPException(401, "give a valid API key, as Authorization: Bearer KEY", {"WWW-Authenticate": "Bearer"})

    def _limited(self, receive: Receive) -> Receive:
        """A body that comes in chunks gives no length beforehand."""
        size, deadline = 0, asyncio.get_running_loop().time() + BODY_SECONDS

        async def receiving() -> Message:
            nonlocal size
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, f"the body did not arrive within {BODY_SECONDS} seconds") from None
            size += len(message.get("body", b""))
            if size > self._settings.max_body:
                raise self._too_large()
            return message

        return receiving

    def _too_large(self) -> HTTPException:
        return HTTPException(413, f"the body is over the limit of {self._settings.max_body:,} bytes")


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_cross_origin(headers: Headers) -> bool:
    """Browsers say so themselves, except over plain HTTP to another machine; they then still send the origin."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")
