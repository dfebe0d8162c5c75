"""Real Redis, PostgreSQL and desk processes for tests, each on a free loopback port with its own folder."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import weakref
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest
import redis
import trustme
from psycopg.sql import SQL, Identifier

from factcheck.environment import SQLITE_FILE

FACTCHECK = [sys.executable, "-m", "factcheck"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Waited {seconds} s for {what}.")
        time.sleep(0.1)
    return result


def find_program(*names, folders=()):
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"{names[0]} is not installed")


class Program:
    """A server process that a test may kill and start again."""

    process = None
    user = None
    environment = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="factcheck-tests-"))
        self._remove_folder = weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
        self.log_file = self.folder / "log"

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._remove_folder()

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, user=self.user, env=self.environment
            )
        wait_for(lambda: self.process.poll() is not None or self.answers(), f"{type(self).__name__} to start")
        # A worker may start well and still be dead by now, if its first job kills it.
        assert self.process.poll() is None or self.answers(), self.log

    @contextmanager
    def down(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections are still accepted and nothing is answered, as when a host hangs."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def without_room(self, *, largest_file):
        """Writes fail as they do on a full disk."""
        if sys.platform != "linux":
            pytest.skip("Only Linux can limit a running process")
        process = psutil.Process(self.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (largest_file, before[1]))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, before)

    def kill(self):
        """As `kill -9` on the process and all its children."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)
            children = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            self.process.wait()


class Redis(Program):
    """Keeps nothing on disk, so a restart loses the queue."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [find_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class TlsRedis(Redis):
    """Also answers at `tls_port`, with a certificate for 127.0.0.1 from `authority`."""

    def __init__(self):
        super().__init__()
        self.tls_port, self.authority, signer = free_port(), self.folder / "authority.pem", trustme.CA()
        signer.cert_pem.write_to_path(self.authority)
        signer.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self.folder / "own.pem")

    def command(self):
        certificate = ["--tls-cert-file", "own.pem", "--tls-key-file", "own.pem", "--tls-auth-clients", "no"]
        return [*super().command(), "--tls-port", str(self.tls_port), *certificate]


class Postgres(Program):
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self):
        initdb = self._program("initdb")
        super().__init__()
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=desk", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run([initdb, *options, "data"], cwd=self.folder, user=self.user, check=True, capture_output=True)

    def url(self, database="postgres"):
        return f"postgresql://desk@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"desk_{time.monotonic_ns()}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def require_password(self, role, password):
        rules = self.folder / "data" / "pg_hba.conf"
        rules.write_text(f"host all {role} 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(SQL("CREATE USER {} SUPERUSER PASSWORD {}").format(Identifier(role), password))
            connection.execute("SELECT pg_reload_conf()")

    def command(self):
        return [self._program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    @staticmethod
    def _program(name):
        return find_program(name, folders=sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))


class Factcheck(Program):
    """The installed command, with the real models. Processes of one desk share `settings`."""

    def __init__(self, *arguments, **settings):
        super().__init__()
        self.arguments = arguments
        self.environment = desk_environment(**{"FACTCHECK_DATA_DIR": self.folder / "data", **settings})

    def command(self):
        return [*FACTCHECK, *self.arguments]

    def attempt(self, *arguments):
        """Another command on the same desk."""
        return subprocess.run([*FACTCHECK, *map(str, arguments)], env=self.environment, capture_output=True, text=True)

    def run(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    @contextmanager
    def database(self):
        """A connection in a transaction."""
        url, file = self.environment.get("DATABASE_URL"), self.folder / "data" / SQLITE_FILE
        with closing(psycopg.connect(url) if url else sqlite3.connect(file, timeout=30)) as connection, connection:
            yield connection

    def query(self, sql):
        with self.database() as connection:
            return connection.execute(sql).fetchall()


class Desk(Factcheck):
    def __init__(self, **settings):
        super().__init__("serve", **settings)
        self.arguments += ("--port", str(self.port))
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        """A desk with stand-ins for its models is spared the migrations too. The others start from nothing."""
        database = Path(self.environment["FACTCHECK_DATA_DIR"], SQLITE_FILE)
        if self.environment.keys() & {"DJANGO_SETTINGS_MODULE", "DATABASE_URL"} == {"DJANGO_SETTINGS_MODULE"}:
            database.parent.mkdir(mode=0o700, exist_ok=True)
            if not database.exists():
                database.write_bytes(_migrated_database())
        super().start()

    def answers(self):
        try:
            # It is plain HTTP. Verifying would load the certificate authorities at every try.
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


class Worker(Factcheck):
    starts = 0

    def __init__(self, **settings):
        super().__init__("worker", **settings)

    def start(self):
        self.starts += 1
        super().start()

    def answers(self):
        return self.log.count("Working on") == self.starts


@cache
def _migrated_database():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from factcheck.boot import start_django; start_django()"]
        subprocess.run(command, env=desk_environment(FACTCHECK_DATA_DIR=folder), check=True)
        return Path(folder, SQLITE_FILE).read_bytes()


def desk_environment(**settings):
    """Cut off from any desk that this shell is set up for, and from Wikipedia."""
    kept = ("FACTCHECK_MODEL_DIR", "FACTCHECK_DATA_DIR")
    dropped = ("FACTCHECK_", "DATABASE_URL", "REDIS_URL", "EMAIL_", "DJANGO_SETTINGS_MODULE")
    inherited = {name: value for name, value in os.environ.items() if name in kept or not name.startswith(dropped)}
    return inherited | {"FACTCHECK_WIKIPEDIA_URL": "off"} | {name: str(value) for name, value in settings.items()}
