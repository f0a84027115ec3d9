"""Pickles what goes between processes. A game's content is large, so only its key goes along."""

import io
import pickle
import threading
from hashlib import blake2b
from typing import Any, Final

import msgspec
from cachetools import LRUCache

from engine.box.content import Content
from engine.core.views import SeatView

_KEPT: Final = 16

_lock: Final = threading.Lock()
_by_key: Final[LRUCache[bytes, Content]] = LRUCache(_KEPT)
#: The content is kept too, so that its id is not used again.
_by_id: Final[LRUCache[int, tuple[Content, bytes]]] = LRUCache(_KEPT)
_view_decoder: Final = msgspec.msgpack.Decoder(SeatView)


class UnknownContentError(Exception):
    """This process has yet to `learn` the content with that key."""

    def __init__(self, key: bytes) -> None:
        super().__init__()
        self.key = key


def pack(thing: object) -> bytes:
    file = io.BytesIO()
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {
        Content: lambda content: (_content, (_key(content),)),
        # Hundreds of small structs, which msgspec writes many times faster.
        SeatView: lambda view: (_view, (msgspec.msgpack.encode(view),)),
    }
    pickler.dump(thing)
    return file.getvalue()


def unpack(body: bytes) -> Any:  # noqa: ANN401
    """Raises `UnknownContentError`."""
    return pickle.loads(body)


def lesson(key: bytes) -> bytes:
    """For another process to `learn`."""
    return msgspec.msgpack.encode(_content(key))


def learn(key: bytes, body: bytes) -> None:
    """A process decodes each content once, and so keeps whatever it has worked out from it."""
    content = _by_key[key] = msgspec.msgpack.decode(body, type=Content)
    _by_id[id(content)] = content, key


def _key(content: Content) -> bytes:
    with _lock:
        if id(content) not in _by_id:
            digest = blake2b(msgspec.msgpack.encode(content), digest_size=16).digest()
            _by_id[id(content)] = content, digest
        key = _by_id[id(content)][1]
        _by_key.setdefault(key, content)
        return key


def _content(key: bytes) -> Content:
    with _lock:
        if key not in _by_key:
            raise UnknownContentError(key)
        return _by_key[key]


def _view(body: bytes) -> SeatView:
    return _view_decoder.decode(body)
