"""A table as a program sees it, through its routes and sockets."""

import json

from websockets.sync.client import connect


def long_record(moves):
    """A game of Pig that is far from over, with Ann to move."""
    return "game: pig\nplayer: Ann\nplayer: Bob\n---\n" + "roll 1\n" * moves


def crowded_record(moves, players=100):
    """A game of Left, Right, Center in which no chip has moved: the most memory for its text."""
    names = "".join(f"player: P{number}\n" for number in range(players))
    return f"game: left-right-center\n{names}---\n" + "roll 4 4 4\n" * moves


class Socket:
    def __init__(self, url, **options):
        self.raw = connect(url, proxy=None, max_size=None, **options).__enter__()

    def send(self, **message):
        self.raw.send(json.dumps(message))

    def next(self, seconds=30):
        return json.loads(self.raw.recv(seconds))

    def until(self, condition):
        """The first message that a function likes."""
        while not condition(message := self.next()):
            pass
        return message

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.raw.close()


class Remote:
    """Opens a table. Each call expects a status, 200 unless told, and returns the JSON."""

    def __init__(self, server, game="pig", players=("Ann", "Bob"), **more):
        self.server = server
        body = {"game": game, "players": list(players), **more}
        reply = server.http.post("/api/tables", json=body)
        assert reply.status_code == 201, reply.text
        opened = reply.json()
        self.id, self.url, self.host = opened["id"], opened["url"], opened["host_key"]
        self.keys = opened["keys"]
        self.path = f"/api/tables/{self.id}"

    def request(self, method, path="", key=None, server=None, **options):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        http = (server or self.server).http
        return http.request(method, self.path + path, headers=headers, **options)

    def call(self, method, path="", key=None, status=200, server=None, **body):
        reply = self.request(method, path, key, server, json=body or None)
        assert reply.status_code == status, reply.text
        return reply.json() if reply.content else None

    def get(self, path="", key=None, **how):
        return self.call("GET", path, key, **how)

    def post(self, path, key=None, **how):
        return self.call("POST", path, key, **how)

    @property
    def state(self):
        return self.get()

    @property
    def record(self):
        return self.request("GET", "/record").text

    def move(self, name, move, **how):
        return self.post(
            "/moves", self.keys[name], **{"move": move, "seq": self.state["seq"], **how}
        )

    def upload(self, record, status=200, **query):
        reply = self.request("POST", "/record", self.host, content=record, params=query)
        assert reply.status_code == status, reply.text
        return reply.json()

    def join(self, name, **more):
        joined = self.post("/people", status=201, name=name, **more)
        self.keys[name] = joined["key"]
        return joined["id"]

    def socket(self, key=None, server=None, query="", **options):
        """A socket that has had its first state, and has said whose it is if given a key."""
        url = (server or self.server).url.replace("http", "ws") + f"{self.path}/live{query}"
        socket = Socket(url, **options)
        socket.first = socket.next()
        if key:
            socket.send(key=key)
            socket.first = socket.next()
        return socket
