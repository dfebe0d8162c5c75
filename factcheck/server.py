"""The web server."""

from django.conf import settings
from waitress.server import create_server

from factcheck.environment import is_loopback
from factcheck.garbage import shorten_collections
from factcheck.spooling import spool_in_the_data_folder
from factcheck.worker import start_worker
from factcheck.wsgi import application
from verification.config import MEGABYTE
from verification.errors import BadInput
from verification.models import Queue
from verification.services.accounts import first_account_path
from verification.services.slow_requests import MOST_WAITING
from verification.services.uploads import request_mb

THREADS = 8
# A browser keeps up to six open, so the default of 100 is used up by 17 people.
CONNECTIONS = 600


def serve(host: str, port: int) -> None:
    if not settings.FACTCHECK_URL and not is_loopback(host):
        raise BadInput(
            f"To listen on {host}, set FACTCHECK_URL to the address at which people reach the desk, "
            "such as https://desk.example."
        )
    spool_in_the_data_folder()
    try:
        server = create_server(
            application,
            host=host,
            port=port,
            threads=THREADS + MOST_WAITING,
            connection_limit=CONNECTIONS,
            asyncore_use_poll=True,
            max_request_body_size=request_mb() * MEGABYTE,
            # Django decides whether to believe them: only when FACTCHECK_URL says that a TLS proxy is in front.
            clear_untrusted_proxy_headers=False,
            ident="factcheck",
        )
    except (OSError, ValueError) as error:
        raise BadInput(f"The desk cannot listen on {host}, port {port}: {error}") from error
    shorten_collections()
    if not settings.REDIS_URL:
        start_worker(list(Queue))
    address = settings.FACTCHECK_URL or _address(host, getattr(server, "effective_port", port))
    if path := first_account_path():
        print(f"Make the first account at {address}{path}", flush=True)
    else:
        print(f"The desk is at {address}/", flush=True)
    server.run()


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
