"""What every HTTP request goes through: limits on the way in, protective headers on the way out."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.packs.limits import BYTES as PACK_BYTES
from app.rooms.refusal import Refusal
from app.web import limits
from app.web.problems import problem

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else "unknown"


class Guard:
    def __init__(self, app: ASGIApp, rates: limits.Limits) -> None:
        self.app = app
        self.rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *HEADERS]
            await send(message)

        try:
            if "/api/" in scope["path"]:
                self.rates.request(address_of(scope))
            body = await _whole_body(scope, receive)
        except Refusal as refusal:
            return await problem(refusal)(scope, receive, send_with_headers)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send_with_headers)


async def _whole_body(scope: Scope, receive: Receive) -> bytes:
    is_pack, is_import = (scope["path"].endswith(route) for route in ("/v1/packs", "/campaigns/import"))
    most = PACK_BYTES if is_pack else limits.IMPORT_BYTES if is_import else limits.BODY_BYTES
    too_large = Refusal("too_large", f"The body is too large: this route takes at most {most // 1024} KiB.")
    announced = Headers(scope=scope).get("content-length", "")
    if announced.isdecimal() and int(announced) > most:
        raise too_large
    body = bytearray()
    more = True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > most:
            raise too_large
    if not is_pack:
        limits.check_nesting(bytes(body))
    return bytes(body)
