"""A bot for both games, in Python's standard library alone. Start `foulplay serve`, and then:

    python3 examples/bot.py clou       # or cthluedo: a new table, against two built-in bots
    python3 examples/bot.py BCD-234    # a seat in the lobby that has this code

A second argument names the server, if it is not http://127.0.0.1:3000.
"""
import json, random, sys, time, uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen

WANTED = sys.argv[1] if len(sys.argv) > 1 else "clou"
SERVER = (sys.argv[2] if len(sys.argv) > 2 else "http://127.0.0.1:3000").rstrip("/")


def call(path, token=None, body=None):
    """Gives None if the game moved on first. Sending a move again is safe, because of its key."""
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    while True:
        try:
            with urlopen(Request(f"{SERVER}/api{path}", body and json.dumps(body).encode(), headers), timeout=60) as reply:
                return json.load(reply)
        except HTTPError as refusal:
            if refusal.code in (429, 503):
                time.sleep(float(refusal.headers.get("Retry-After", 1)))
                continue
            if refusal.headers.get_content_type() != "application/json":
                sys.exit(f"{SERVER} answered {refusal.code} {refusal.reason}.")
            error = json.load(refusal)["error"]
            return None if error["code"] == "stale" else sys.exit(error["message"])
        except (OSError, ValueError):
            sys.exit(f'No Foul Play server answers at {SERVER}. Start one with "foulplay serve".')


def play_clou(view, options, events, edition):
    """Ticks off the cards that it sees, asks about the rest, and accuses when one of each pack is left."""
    seen = {*view["hand"], *view["faceUp"], *(lying["card"] for lying in view["faceDown"])}
    seen |= {event.get("card") for event in events if event["type"] == "showed"}
    left = {pack: [card["name"] for card in edition[pack + "s"] if card["name"] not in seen]
            for pack in ("suspect", "weapon", "room")}
    guess = {pack: random.choice(cards) for pack, cards in left.items()}
    offered = {option["type"]: option for option in options}
    if "accuse" in offered and all(len(cards) == 1 for cards in left.values()):
        return {**offered["accuse"], **guess}
    if "suggest" in offered:
        if any(piece["place"] for piece in view["pieces"]):
            del guess["room"]  # On a board, it is the room that you stand in.
        return {**offered["suggest"], **guess}
    safe = [option for option in options if option["type"] != "accuse"]
    rooms = [option for option in safe if "room" in option]
    return random.choice([move for move in rooms if move["room"] in left["room"]] or rooms or safe)


def play_cthluedo(view, options, events, edition):
    """Goes from location to location, takes any Weapon, and attacks whoever it meets."""
    plain = [option for option in options if option["type"] != "power"] or options
    blows = [option for option in plain if option["type"] in ("attack", "take")]
    return random.choice(blows or [option for option in plain if "room" in option] or plain)


STRATEGIES = {"clou": play_clou, "cthluedo": play_cthluedo}

if WANTED in STRATEGIES:
    seats = [{"name": "Python"}, {"name": "Axel", "bot": "gentle"}, {"name": "Bolt", "bot": "easy"}]
    rules = {"dawn": 30} if WANTED == "cthluedo" else {}  # As written, a hunt need never end.
    made = call("/tables", body={"edition": WANTED, "seats": seats, "rules": rules, "pace": 0})
    token = made["tokens"][0]
else:
    made = call("/join", body={"code": WANTED, "name": "Python"})
    token = made["token"]
table = f"/tables/{made['id']}"
print(f"Watch at {SERVER}/t/{made['id']}", flush=True)

now = call(table, token)
while not now["view"]:  # The host has yet to deal.
    now = call(f"{table}?after=0", token)
setup, events = call(f"{table}/setup", token), []
while not now["result"]:
    events += now["events"]
    view, played = now["view"], None
    if view["me"] in now["waiting"] and now["options"]:
        move = STRATEGIES[view["game"]](view, now["options"], events, setup["edition"])
        played = call(f"{table}/moves", token, {"key": str(uuid.uuid4()), "seen": now["seen"], "move": move})
    now = played or call(f"{table}?after={now['seen']}", token)
winner = now["result"]["winner"]
print(f"{'Nobody' if winner is None else setup['seats'][winner]['name']} won after {now['seen']} moves.")
