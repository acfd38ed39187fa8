"""Errors as RFC 9457 problem documents, each with a stable code."""

import json
import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app import metrics
from app.packs.faults import Faulty
from app.rooms.refusal import Code, Refusal
from app.store.errors import Conflict, Unavailable
from app.web import faults

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
LONGEST_DETAIL = 600

CODES: dict[int, tuple[Code, ...]] = {
    401: ("unauthenticated",),
    403: ("password_required", "host_only", "not_your_seat", "read_only", "wrong_origin"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: (
        "seats_free",
        "room_open",
        "not_started",
        "game_over",
        "stale_prompt",
        "key_reused",
        "needs_consent",
        "cannot_undo",
        "no_undo_request",
        "campaign_over",
        "no_next_chapter",
    ),
    413: ("too_large",),
    422: ("invalid_request", "illegal_choice"),
    429: ("rate_limited",),
    500: ("rule_fault", "internal_error"),
    503: ("unavailable",),
}
_STATUS = {code: status for status, codes in CODES.items() for code in codes}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str
    code: Code
    reason: dict[str, Any] | None = None
    faults: list[dict[str, Any]] = Field(
        [], description="Of a pack: each has `file`, `line`, `item`, `key`, `code`, `params`, `message`, `suggestion`."
    )
    more_faults: int = Field(0, description="How many were left off.")


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    schema = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": ", ".join(CODES[status]), "content": schema} for status in statuses}


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, Faulty):
        first = error.faults[0]
        code: Code = "too_large" if first.code in ("too_large", "too_many_files") else "invalid_request"
        refusal = Refusal(code, f"The pack has {faults.counted(error)}; nothing was stored. {faults.as_line(first)}")
    elif isinstance(error, Unavailable | Conflict):
        log.warning("the database did not take a request", extra={"cause": str(error)})
        refusal = Refusal("unavailable", "The database did not answer. Send the same request again, with the same key.")
    else:
        refusal = Refusal("internal_error", "The server met a bug. Its log says more.")
    metrics.refused(refusal.code)
    # The detail may quote input, which can be long or not even text.
    return Refusal(refusal.code, refusal.detail[:LONGEST_DETAIL].encode(errors="replace").decode(), refusal.reason)


def refusal_fields(refusal: Refusal) -> dict[str, Any]:
    return {"detail": refusal.detail, "code": refusal.code} | ({"reason": refusal.reason} if refusal.reason else {})


def problem(error: Exception, headers: Mapping[str, str] | None = None) -> Response:
    refusal = refusal_for(error)
    status = _STATUS[refusal.code]
    document = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    listed = faults.problem_fields(error) if isinstance(error, Faulty) else {}
    body = json.dumps(document | refusal_fields(refusal) | listed)
    return Response(body, status, {**_HEADERS.get(status, {}), **(headers or {})}, MEDIA_TYPE)


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    def describe(error: Mapping[str, Any]) -> str:
        if error["type"] == "json_invalid":
            return f"This is not valid JSON: {error['ctx']['error']}"
        if isinstance(error.get("input"), bytes):
            return "The body must be JSON, sent with Content-Type: application/json"
        where = ".".join(str(part) for part in error["loc"] if part not in ("body", "query", "path"))
        return f"{where or 'body'}: {error['msg'].removeprefix('Value error, ')}"

    return Refusal("invalid_request", "; ".join(map(describe, errors)) + ".")


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return problem(invalid(error.errors()))
    if not isinstance(error, HTTPException):
        return problem(error)
    if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        return problem(Refusal("method_not_allowed", f"This route does not take {request.method}."), error.headers)
    if error.status_code == HTTPStatus.NOT_FOUND:
        return problem(Refusal("not_found", "There is no such route."))
    return problem(Refusal("invalid_request", "The body is not JSON in UTF-8."))


def answer_errors_as_problems(app: FastAPI) -> None:
    for kind in (Refusal, Faulty, Unavailable, Conflict, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)
