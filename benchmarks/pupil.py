"""A pupil's page without the browser: it speaks to the server as the real page does."""

import asyncio
import json
import re
import uuid
from http.cookies import SimpleCookie
from typing import Any

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

PATIENCE = 120


class NoWidget(Exception):
    pass


class Pupil:
    def __init__(self, address: str) -> None:
        self.address = address
        self.cookies = SimpleCookie()
        self.scene: dict[str, Any] = {}
        self.heard: list[str] = []
        self.socket: WebSocketClientConnection

    def request(self, path: str, **options: Any) -> HTTPRequest:
        cookie = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        return HTTPRequest(
            self.address + path, headers={"Cookie": cookie}, request_timeout=PATIENCE, **options
        )

    async def fetch(self, path: str, **options: Any) -> Any:
        answer = await AsyncHTTPClient(max_clients=100).fetch(
            self.request(path, **options), raise_error=False
        )
        for cookie in answer.headers.get_list("Set-Cookie"):
            self.cookies.load(cookie)
        return answer

    async def connect(self, kernel: str) -> None:
        request = self.request(f"api/kernels/{kernel}/channels?session_id={uuid.uuid4()}")
        request.url = request.url.replace("http", "ws", 1)
        self.socket = await websocket_connect(request)

    async def arrive(self, query: str = "") -> None:
        page = (await self.fetch(f"?{query}")).body.decode()
        kernel, widget = (
            re.search(rf'"{name}": "([\w-]+)"', page) for name in ("kernelId", "model_id")
        )
        if not (kernel and widget):
            raise NoWidget
        self.kernel, self.widget, self.tab = kernel[1], widget[1], uuid.uuid4().hex
        await self.connect(self.kernel)
        await self.send("hello", query, saved=self.scene.get("saved"))

    async def reload(self) -> None:
        token = self.cookies["_xsrf"].value if "_xsrf" in self.cookies else ""
        await self.fetch(f"voila/api/shutdown/{self.kernel}", method="POST", body=f"_xsrf={token}")
        self.socket.close()
        await self.arrive(self.scene["route"])

    async def post(self, kind: str, content: dict[str, Any], channel: str = "shell") -> None:
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": "bench",
            "version": "5.3",
        }
        message = {
            "header": header,
            "parent_header": {},
            "metadata": {},
            "content": content,
            "channel": channel,
        }
        await self.socket.write_message(json.dumps(message))

    async def send(self, do: str, value: str = "", **more: Any) -> None:
        """Waits for the answer. `heard` is all that came from the kernel meanwhile."""
        intent = {
            "do": do,
            "value": value,
            "tab": self.tab,
            "revision": self.scene.get("revision"),
            **more,
        }
        await self.post(
            "comm_msg", {"comm_id": self.widget, "data": {"method": "custom", "content": intent}}
        )
        self.heard = []
        while True:
            text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
            if text is None:
                raise ConnectionError
            self.heard.append(str(text))
            reply = json.loads(text)["content"].get("data", {}).get("content", {})
            if reply.get("tab") == self.tab:
                self.scene = reply if "revision" in reply else self.scene
                return
