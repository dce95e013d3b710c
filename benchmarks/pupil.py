"""A page of the class server without the browser: it speaks to the server as the real one does."""

import asyncio
import json
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient, HTTPRequest, HTTPResponse
from tornado.websocket import WebSocketClientConnection, websocket_connect

PATIENCE = 120


class Pupil:
    def __init__(self, address: str) -> None:
        self.address, self.role = address, ""
        self.cookies = SimpleCookie()
        self.scene: dict[str, Any] = {}
        self.has_news = False
        self.socket: WebSocketClientConnection

    @classmethod
    async def teacher(cls, link: str, query: str) -> "Pupil":
        parts = urlsplit(link)
        teacher = cls(link.partition("teacher?")[0])
        teacher.role = "teacher"
        await teacher.fetch(f"teacher?{parts.query}", follow_redirects=False)
        await teacher.arrive(query)
        return teacher

    def request(self, path: str, **options: Any) -> HTTPRequest:
        cookie = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        headers = {"Cookie": cookie, **options.pop("headers", {})}
        return HTTPRequest(
            self.address + path, headers=headers, request_timeout=PATIENCE, **options
        )

    async def fetch(self, path: str, **options: Any) -> HTTPResponse:
        client = AsyncHTTPClient(max_clients=100)
        answer = await client.fetch(self.request(path, **options), raise_error=False)
        for cookie in answer.headers.get_list("Set-Cookie"):
            self.cookies.load(cookie)
        return answer

    async def connect(self, **options: Any) -> None:
        request = self.request(f"line/{self.role}", **options)
        request.url = request.url.replace("http", "ws", 1)
        self.socket = await websocket_connect(request)

    async def arrive(self, query: str = "") -> None:
        await self.fetch(f"{self.role}?{query}")
        await self.connect()
        await self.send("hello", query)

    async def hear(self) -> dict[str, Any]:
        text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
        if text is None:
            raise ConnectionError
        return dict(json.loads(text))

    async def send(self, do: str, value: str = "", **more: Any) -> None:
        """Waits for the answer."""
        intent = {"do": do, "value": value, "revision": self.scene.get("revision"), **more}
        await self.socket.write_message(json.dumps(intent))
        while "news" in (reply := await self.hear()):
            self.has_news = True
        self.scene = reply if "revision" in reply else self.scene

    async def follow_news(self) -> None:
        if not self.has_news:
            await self.hear()
        self.has_news = False
        await self.send("ping")
