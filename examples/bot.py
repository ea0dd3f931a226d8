#!/usr/bin/env python3
"""A bot for a twentyone server: python3 bot.py http://127.0.0.1:2121 --rounds 20"""

import argparse
import http.client
import json
import os
import secrets
import ssl
import sys
import time
import urllib.error
import urllib.parse
import urllib.request


class Refused(Exception):
    """An error reply. Its arguments are the code and the reason."""


def api_of(address, secure):
    """Read an address as `twentyone join` does: a bare one gets a scheme, and port 2121."""
    bare = "://" not in address
    try:
        url = urllib.parse.urlsplit((("https://" if secure else "http://") if bare else "") + address.strip())
        host = url.netloc.rstrip(":") + (":2121" if url.port is None and bare else "")
        if url.scheme in ("http", "https") and url.hostname:
            return f"{url.scheme}://{host}{url.path.rstrip('/').removesuffix('/api/v1')}/api/v1"
    except ValueError:
        pass
    sys.exit("error: that is not a server's address; write it as in http://127.0.0.1:2121")


def call(method, path, body=None):
    """Send a request, and again for a minute while the server is away or busy.

    Repeating an action is safe: a turn is answered only once."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(api + path, data, headers, method=method)
    give_up, trouble = time.monotonic() + 60, None
    while time.monotonic() < give_up:
        try:
            with urllib.request.urlopen(request, timeout=40, context=trust) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            if error.code not in (429, 502, 503):
                if error.headers.get_content_type() != "application/json":
                    sys.exit(f"error: {api} answered {error.code}; check the address, and its http or https")
                problem = json.load(error)
                raise Refused(problem["code"], problem["reason"]) from None
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                sys.exit(f"error: {cause.verify_message.rstrip('.')}; give --ca a certificate that names this address")
            if trouble is None:
                trouble = cause
                print(f"no answer from {api}: {cause}; trying for a minute", file=sys.stderr)
        time.sleep(0.25)
    sys.exit(f"error: {args.url} does not answer")


def log_in():
    account = {"name": args.name, "password": args.password}
    try:
        reply = call("POST", "/accounts", account)
    except Refused as refused:
        if refused.args[0] != "name_taken":
            raise
        reply = call("POST", "/login", account)
    headers["Authorization"] = "Bearer " + reply["token"]


def wishes(hand, up):
    """Simple basic strategy: moves from best to worst, against an up card of 2 to 11."""
    total, weak = hand["total"], up <= 6
    ranks = {card[:-1] for card in hand["cards"]}
    if ranks in ({"A"}, {"8"}):
        yield "split"
    if hand.get("soft"):
        if total <= 18 and up in (5, 6):
            yield "double"
        yield "stand" if total >= 19 or (total == 18 and up <= 8) else "hit"
    else:
        if total == 11 or (total == 10 and up <= 9) or (total == 9 and 3 <= up <= 6):
            yield "double"
        yield "stand" if total >= 17 or (total >= 13 and weak) or (total == 12 and 4 <= up <= 6) else "hit"


def answer(view):
    legal = view["legal"]
    if "bet" in legal:
        bet = view["terms"]["min_bet_cents"]
        if view["balance_cents"] < bet:
            sys.exit("error: the balance is below the table's minimum")
        return {"action": "bet", "amount_cents": bet, "seed": secrets.token_hex(16)}
    table = view["round"]
    hand = table["seats"][table["seat"]]["hands"][table["hand"]]
    moves = ["decline", *wishes(hand, view["dealer"]["total"]), "stand", *legal]
    return {"action": next(move for move in moves if move in legal)}


def play():
    table = "/tables/" + args.table
    view = call("POST", table + "/seat", {})
    staked, rounds = None, 0  # staked is the turn of the last bet that was sent
    while True:
        turn, legal = view.get("turn"), view.get("legal", [])
        if "bet" in legal and staked not in (None, turn):
            staked, rounds = None, rounds + 1
        if rounds == args.rounds:
            break
        if turn is None:  # the seat was lost
            view = call("POST", table + "/seat", {})
        elif not legal:
            view = call("GET", f"{table}?after={view['version']}")
        else:
            try:
                view = call("POST", table + "/actions", {"turn": turn, **answer(view)})
                staked = turn if "bet" in legal else staked
            except Refused as refused:
                if refused.args[0] not in ("stale_turn", "not_seated"):
                    raise
                view = call("GET", table)
                if any(s["seat"] == view.get("seat") and s["bet_cents"] for s in view["seats"]):
                    staked = staked or turn  # only the reply was lost
    call("DELETE", table + "/seat")
    print(f"{args.name} played {rounds} rounds, and has {view['balance_cents'] / 100:.2f}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("url")
parser.add_argument("--name", default="Python-" + secrets.token_hex(2))
parser.add_argument("--password", default=os.environ.get("TWENTYONE_PASSWORD") or secrets.token_hex(16),
                    help="to use the name again (or $TWENTYONE_PASSWORD)")
parser.add_argument("--ca", metavar="FILE", help="trust only the certificates in this PEM file")
parser.add_argument("--table", default="1")
parser.add_argument("--rounds", type=int, help="leave after this many")
args = parser.parse_args()
api = api_of(args.url, secure=bool(args.ca))
try:
    trust = ssl.create_default_context(cafile=args.ca) if api.startswith("https") else None
except OSError as unread:
    sys.exit(f"error: --ca {args.ca}: {unread.strerror}")
headers = {"Content-Type": "application/json"}
try:
    log_in()
    play()
except Refused as refused:
    sys.exit("error: " + refused.args[1])
except KeyboardInterrupt:
    sys.exit(130)
