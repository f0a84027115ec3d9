"""Discord's rate limits, with the headers and the 429 that its documentation describes."""

import time
from collections import deque

from aiohttp import web

GLOBAL_PER_SECOND = 50
#: Requests, and in how many seconds. Discord documents none: that of threads is as users report it,
#: and that of events is a guess of the same kind.
LIMITS = {"messages": (5, 5.0), "threads": (50, 300.0), "events": (5, 60.0)}


class RateLimits:
    def __init__(self):
        self._recent = deque(maxlen=GLOBAL_PER_SECOND)
        self._buckets = {}  # by name and channel: when it resets, and how many were used

    def count(self, request, channel_id):
        """The headers for a request that may go ahead, or else the 429."""
        now, method = request.at, request.method
        if len(self._recent) == GLOBAL_PER_SECOND and now - self._recent[0] < 1:
            return too_many(self._recent[0] + 1 - now, "global", {"X-RateLimit-Global": "true"})
        self._recent.append(now)
        kind = "events" if "/scheduled-events" in request.path else "messages"
        kind = "threads" if request.path.endswith("/threads") else kind
        if channel_id is None and kind != "events":
            return {}
        (limit, window), name = LIMITS[kind], f"{kind}-{method}"
        reset, used = self._buckets.get((name, channel_id), (0, 0))
        if reset <= now:
            reset, used = now + window, 0
        self._buckets[name, channel_id] = reset, used + 1
        headers = {
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(limit - used - 1, 0)),
            "X-RateLimit-Reset": f"{time.time() + reset - now:.3f}",
            "X-RateLimit-Reset-After": f"{reset - now:.3f}",
            "X-RateLimit-Bucket": name,
        }
        return headers if used < limit else too_many(reset - now, "user", headers)


def too_many(seconds, scope, headers=()):
    body = {
        "message": "You are being rate limited.",
        "retry_after": seconds,
        "global": scope == "global",
    }
    told = {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope, **dict(headers)}
    return reply(body, 429, told)


def reply(body, status=200, headers=()):
    """discord.py reads JSON only under this exact content type, and a 429 only with `Via`."""
    response = web.json_response(
        body, status=status, headers={"Via": "1.1 google", **dict(headers)}
    )
    response.headers["Content-Type"] = "application/json"
    return response
