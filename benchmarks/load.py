"""The desk under load, with real processes on loopback. Each figure stands beside a baseline.

    python -m benchmarks.load [SCENARIO]... [--mode embedded|newsroom] [--scale 0.1] [--models real|stand-in]

It needs the development packages, and for the newsroom mode Redis and PostgreSQL installed. `reviewers`, `overtake`
and `workers` run the real models. The others measure the desk's own work, with stand-ins that cost nothing.
`python -m benchmarks.load reviewers --mode embedded` times only the reviewers.
"""

import argparse
import random
import re
import statistics
import time
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, repeat

import httpx

from benchmarks.load_desk import HOSTS, LoadedDesk, sentences_of
from tests.operations.desks import LIGHT, newsroom
from tests.programs import Desk, Postgres, Redis
from tests.servers import Server

USUAL_CLAIMS = 40
SHORT_CLAIMS = 5
# About a hundred resolutions while the stories are checked. The baseline needs fewer, and varies less.
BUSY_SECONDS, IDLE_SECONDS = 40, 15
FEWEST_SAVES = 20
SECONDS_BETWEEN_SAVES = 0.05
# Brisker than a person: on average each reviewer opens, reads and resolves a claim every eight seconds.
THINKING_SECONDS = (2, 6)
POLLING = re.compile(r'"since": "(?P<since>[^"]+)".*hx-trigger="every (?P<milliseconds>\d+)ms"')
PANES = re.compile(
    r'data-entry="(?P<entry>[^"]+)" data-stamp="(?P<stamp>[^"]+)".*?data-url="(?P<url>[^"]+)"', re.DOTALL
)


@dataclass
class Bench:
    mode: str
    scale: float
    models: str | None
    sites: Server
    servers: list = field(default_factory=list)

    def scaled(self, size):
        return max(round(size * self.scale), 1)

    def say(self, what, figures):
        print(f"{self.mode:9} {what:46} {figures}", flush=True)

    @contextmanager
    def desk(self, *, models, workers=1, **settings):
        """With its models loaded and its parsers started."""
        settings |= {"FACTCHECK_PROXY": self.sites.url, "FACTCHECK_API_RATE": 10**6}
        settings |= LIGHT if (self.models or models) == "stand-in" else {}
        with ExitStack() as stack:
            if self.servers:
                programs = stack.enter_context(newsroom(*self.servers, workers=workers, **settings))
            else:
                programs = [stack.enter_context(Desk(**settings))]
            desk = LoadedDesk(programs, self.sites)
            desk.seconds_to_check(3 * workers, sources=3)
            yield desk


def reviewers(bench):
    """Two reviewers work in each story while it is being checked, and again once the work is cancelled."""
    with bench.desk(models="real") as desk:
        stories = [desk.start(USUAL_CLAIMS) for _ in range(bench.scaled(10))]
        desk.wait(kind="find_claims")
        claims = {story: [claim["id"] for claim in desk.person.claims(story)] for story in stories}
        for seconds in (BUSY_SECONDS, IDLE_SECONDS):
            people = [Reviewer(desk, story, claims[story], seat) for seat, story in enumerate(2 * stories)]
            with ThreadPoolExecutor(len(people)) as pool:
                logs = list(pool.map(Reviewer.work, people, repeat(seconds)))
            checking = sum(bool(desk.jobs(story)) for story in stories)
            _report(bench, f"{len(logs)} reviewers, {checking} stories being checked", logs)
            desk.cancel_the_work()


class Reviewer:
    """Makes the requests that the review page would."""

    def __init__(self, desk, story, claims, seat):
        self.story, self.claims, self.chance, self.log = story, claims, random.Random(seat), []
        self.claim = self.polling = self.shown = None
        cookies = dict(desk.person.cookies)
        headers = {"HX-Request": "true", "X-CSRFToken": cookies["csrftoken"]}
        options = {"follow_redirects": True, "trust_env": False, "timeout": 60}
        self.browser = httpx.Client(base_url=desk.server.url, cookies=cookies, headers=headers, **options)
        self._open()
        self._refresh()
        self.log.clear()

    def work(self, seconds):
        end, actions = time.monotonic() + seconds, cycle([self._open, self._resolve])
        next_poll, next_action = self._after(0, self._poll_seconds()), self._after(0, max(THINKING_SECONDS))
        with closing(self.browser):
            while (moment := min(next_poll, next_action)) < end:
                time.sleep(max(moment - time.monotonic(), 0))
                if moment == next_action:
                    next(actions)()
                    next_action = self._after(*THINKING_SECONDS)
                    continue
                self._refresh(since=self.polling["since"])
                next_poll = time.monotonic() + self._poll_seconds()
        return self.log

    def _poll_seconds(self):
        return int(self.polling["milliseconds"]) / 1000

    def _open(self):
        self.claim = self._another_claim()
        self._ask("open a claim", "GET", self.claim)

    def _resolve(self):
        fields = {"kind": "kept", "reason": "Checked by telephone."}
        headers = {"Idempotency-Key": uuid.uuid4().hex}
        self._ask("resolve, and open the next", "POST", f"{self.claim}resolve/", data=fields, headers=headers)
        self._refresh()

    def _refresh(self, **since):
        overview = self._ask("the page's own refreshing", "GET", f"{self.story}/review/overview/", params=since)
        if overview.status_code != httpx.codes.NO_CONTENT:
            self.polling = POLLING.search(overview.text)
            # The panes follow only if the draft shows that their claim has moved on.
            if f'id="{self.shown["entry"]}" data-stamp="{self.shown["stamp"]}"' not in overview.text:
                self._ask("the page's own refreshing", "GET", self.shown["url"])

    def _ask(self, action, method, path, **options):
        started = time.perf_counter()
        response = self.browser.request(method, path, **options)
        self.log.append((action, time.perf_counter() - started, response.is_success))
        self.shown = PANES.search(response.text) or self.shown
        return response

    def _another_claim(self):
        return f"{self.story}/claims/{self.chance.choice(self.claims)}/"

    def _after(self, least, most):
        return time.monotonic() + self.chance.uniform(least, most)


def _report(bench, title, logs):
    entries, times = [entry for log in logs for entry in log], defaultdict(list)
    for action, seconds, _ in entries:
        times[action].append(seconds)
    bench.say(title, f"{sum(not succeeded for *_, succeeded in entries)} errors in {len(entries)} requests")
    for action, seconds in sorted(times.items()):
        bench.say(f"  {action}", f"{_spread(seconds)}, of {len(seconds)}")


def _spread(seconds):
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(seconds) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms"


def overtake(bench):
    with bench.desk(models="real") as desk:
        bench.say(f"{SHORT_CLAIMS} claims, alone", f"{desk.seconds_to_check(SHORT_CLAIMS):.1f} s")
        claims = bench.scaled(10 * USUAL_CLAIMS)
        long = desk.start(claims, sources=max(claims // 20, 1))
        for kind in ("find_claims", "fetch_source", "group_sources"):
            desk.wait(long, kind)
        seconds = desk.seconds_to_check(SHORT_CLAIMS)
        bench.say(f"{SHORT_CLAIMS} claims, behind {claims}", f"{seconds:.1f} s, with {desk.jobs(long)} still waiting")


def fetch(bench):
    with bench.desk(models="stand-in") as desk:
        sources = bench.scaled(100)
        for delay in (1, 0):
            desk.most_at_one_host = 0
            seconds = desk.seconds_to_check(sources, sources=sources, delay=delay, until="fetch_source")
            figures = f"fetched in {seconds:.1f} s, at most {desk.most_at_one_host} at once from a host"
            bench.say(f"{sources} sources of {delay} s each on {HOSTS} hosts", figures)
            desk.cancel_the_work()


def size(bench):
    with bench.desk(models="stand-in") as desk:
        for claims in (bench.scaled(USUAL_CLAIMS), bench.scaled(10 * USUAL_CLAIMS)):
            started = time.perf_counter()
            desk.wait(story := desk.start(claims))
            seconds, pages = time.perf_counter() - started, _page_times(desk, {"review page": f"{story}/"})
            bench.say(f"A draft of {claims} claims", f"checked in {seconds:.1f} s, {pages}, {desk.megabytes()} MB")


def revision(bench):
    """Someone saves in one story, over and over, while a long one's claims are found and then carried over."""
    with bench.desk(models="stand-in") as desk:
        desk.wait(other := desk.start(SHORT_CLAIMS))
        resolution = f"{other}/claims/{desk.person.claims(other)[0]['id']}/resolution"

        def saves(story):
            """Until each of its claims has a job of its own."""
            seconds = []
            while len(seconds) < FEWEST_SAVES or desk.jobs(story, "find_claims") or desk.jobs(story, "group_sources"):
                started = time.perf_counter()
                desk.person.api("PUT", resolution, kind="kept", reason="Checked by telephone.")
                seconds.append(time.perf_counter() - started)
                time.sleep(SECONDS_BETWEEN_SAVES)
            return f"{_spread(seconds)}, longest {max(seconds) * 1000:.0f} ms, of {len(seconds)}"

        bench.say("Saves, with nothing else going on", saves(other))
        for words in (bench.scaled(4_700), bench.scaled(48_000)):
            sentences = sentences_of(words)
            story = desk.person.start_story("\n\n".join(sentences))
            bench.say(f"Saves, beside a draft of {words:,} words", saves(story))
            desk.cancel_the_work()
            # A paragraph at the top moves every claim, and one in ten has another year.
            edited = [s if n % 10 else s.replace(" in 1", " in 2") for n, s in enumerate(sentences)]
            desk.person.api("POST", f"{story}/versions", text="\n\n".join(["The count began in May.", *edited]))
            bench.say("Saves, beside its second version", saves(story))
            desk.cancel_the_work()


def stored(bench):
    with bench.desk(models="stand-in") as desk:
        desk.person.api("DELETE", "/stories/1")
        desk.wait(story := desk.start(USUAL_CLAIMS))
        paths = {"home": "/", "search": "/?q=nowhere", "review page": f"{story}/"}
        for wanted in (1, bench.scaled(1_000)):
            while (stories := desk.person.api("GET", "/stories")["count"]) < wanted:
                desk.double_the_stories()
            pages, started = _page_times(desk, paths), time.perf_counter()
            desk.wait(new := desk.start(USUAL_CLAIMS))
            figures = f"a draft checked in {time.perf_counter() - started:.1f} s, {pages}, {desk.megabytes()} MB"
            bench.say(f"Stories stored: {stories:,}", figures)
            desk.person.api("DELETE", new)


def _page_times(desk, paths):
    def median(path):
        return statistics.median(desk.person.get(path).raise_for_status().elapsed.total_seconds() for _ in range(5))

    return ", ".join(f"{name} {median(path) * 1000:.0f} ms" for name, path in paths.items())


def workers(bench):
    """Each worker is given one core, as if it were a small host of its own."""
    claims = bench.scaled(30)
    for number in (1, 2) if bench.servers else ():
        with bench.desk(models="real", workers=number, FACTCHECK_THREADS=1) as desk:
            bench.say(f"Workers: {number}", f"{claims / desk.seconds_to_check(claims) * 60:.0f} claims a minute")


SCENARIOS = {scenario.__name__: scenario for scenario in (reviewers, overtake, fetch, size, revision, stored, workers)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"{', '.join(SCENARIOS)}. Default: all.")
    parser.add_argument("--mode", choices=["embedded", "newsroom"], help="Default: both.")
    parser.add_argument("--scale", type=float, default=1, help="Multiplies every size.")
    parser.add_argument("--models", choices=["real", "stand-in"], help="For every scenario.")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"There is no scenario {unknown.pop()}.")
    for mode in [options.mode] if options.mode else ["embedded", "newsroom"]:
        with ExitStack() as stack:
            bench = Bench(mode, options.scale, options.models, stack.enter_context(Server()))
            if mode == "newsroom":
                bench.servers = [stack.enter_context(server()) for server in (Postgres, Redis)]
            for name in options.scenarios or SCENARIOS:
                SCENARIOS[name](bench)


if __name__ == "__main__":
    main()
