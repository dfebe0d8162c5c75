"""The commands that run the desk."""

from functools import partial
from typing import Annotated

import typer

from factcheck.boot import start_django
from verification.errors import BadInput

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = DEFAULT_PORT,
) -> None:
    """Migrate the database and start the desk. Without REDIS_URL it does its own fetching and judging."""
    start_django()
    from factcheck import server

    server.serve(host, port)


def worker(
    queue: Annotated[list[str] | None, typer.Option(metavar="NAME", help="fetch or judge. Default: both.")] = None,
) -> None:
    """Fetch and judge for a desk that has REDIS_URL set."""
    start_django()
    from django.conf import settings

    from factcheck.worker import start_worker
    from verification.models import Queue

    if not settings.REDIS_URL:
        raise BadInput("A worker needs REDIS_URL. Without it, `factcheck serve` does the work itself.")
    if unknown := set(queue or ()) - set(Queue.values):
        raise BadInput(f"--queue must be {' or '.join(Queue.values)}, not {unknown.pop()!r}.")
    names = list(dict.fromkeys(queue or Queue.values))
    consumer = start_worker([Queue(name) for name in names])
    typer.echo(f"Working on: {', '.join(names)}", err=True)
    consumer.join()


def add_user(
    name: Annotated[str, typer.Argument(help="The name to sign in with.")],
    role: Annotated[str, typer.Option(help="writer, checker, editor or admin.")],
    full_name: Annotated[str, typer.Option(help="The name to show in reports.")] = "",
    email: Annotated[str, typer.Option(help="For single sign-on and forgotten passwords.")] = "",
) -> None:
    """Add a user, and print a one-time link at which they set their password."""
    start_django()
    from verification.services import accounts

    accounts.add_user(None, name, role, full_name=full_name, email=email)
    reset_password(name)


def reset_password(
    name: Annotated[str, typer.Argument(help="The name that the user signs in with.")],
    second_factor: Annotated[bool, typer.Option("--second-factor", help="Also remove their second factor.")] = False,
) -> None:
    """Print a one-time link at which a user sets a new password."""
    start_django()
    from django.conf import settings

    from verification.services import accounts, second_factors

    if second_factor:
        second_factors.turn_off(None, accounts.user_named(name))
    address = settings.FACTCHECK_URL or f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
    typer.echo(address + accounts.password_link(None, accounts.user_named(name)))


def token(
    name: Annotated[str, typer.Argument(help="The user whom the token stands for.")],
    label: Annotated[str, typer.Option(help="What it is for.")] = "From the command line",
) -> None:
    """Print a new API token, and nothing else. Its user can revoke it on their account page."""
    start_django()
    from verification.services import accounts, tokens

    typer.echo(tokens.make_token(accounts.user_named(name), label))


def mcp(
    workspace: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A library workspace to search.")] = None,
) -> None:
    """Serve the tools verify_claim, claim_check, verify_source and check_draft over MCP, on stdio."""
    start_django()
    from factcheck.cli.shelf import open_library
    from verification.mcp_server import build_server
    from verification.services.shared_tools import toolkit

    open_shelf = partial(open_library, workspace or [], toolkit().models.embedder)
    open_shelf()  # A misspelt workspace is refused now, not at the first call.
    build_server(open_shelf).run()


def register(app: typer.Typer) -> None:
    for command in (serve, worker, token, mcp):
        app.command()(command)
    users = typer.Typer(help="Add the desk's people, and reset their passwords.", rich_markup_mode=None)
    users.command("add")(add_user)
    users.command("reset")(reset_password)
    app.add_typer(users, name="user")
