"""The commands that look after a desk."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from factcheck.boot import desk_exists, reaching_the_database, start_django
from verification.errors import BadInput

PASSPHRASE_VARIABLE = "FACTCHECK_BACKUP_PASSPHRASE"

Backup = Annotated[Path, typer.Argument(help="A backup.", exists=True, dir_okay=False)]


def backup(
    file: Annotated[Path, typer.Argument(help="The ZIP file to write.", dir_okay=False)],
    encrypt: Annotated[
        bool, typer.Option("--encrypt", help=f"Ask for a passphrase. Setting {PASSPHRASE_VARIABLE} also encrypts.")
    ] = False,
) -> None:
    """Save the database, the stored files and the keys in one file. The desk may be running."""
    if not desk_exists():
        raise BadInput("There is no desk here to back up. Check FACTCHECK_DATA_DIR and DATABASE_URL.")
    passphrase = _passphrase(twice=True) if encrypt else os.environ.get(PASSPHRASE_VARIABLE, "")
    start_django(migrate=False)
    from verification.services.backups import back_up

    try:
        with reaching_the_database():
            missing = back_up(file, passphrase)
    except OSError as error:
        raise BadInput(f"{file} could not be written: {error.strerror}.") from error
    advice = "Only its passphrase opens it." if passphrase else "It holds the drafts and the signing key, unencrypted."
    typer.echo(f"Saved the desk in {file}. {advice}", err=True)
    if missing:
        typer.echo(
            f"Not found, so not saved: {', '.join(missing)}. Unless a story was deleted meanwhile, "
            "check that FACTCHECK_DATA_DIR and FACTCHECK_FILES_DIR are the server's.",
            err=True,
        )
        raise typer.Exit(1)


def restore(file: Backup) -> None:
    """Fill an empty, stopped desk from a backup. It may have been made on the other kind of database."""
    start_django(migrate=False)
    from verification.services import backups

    try:
        with reaching_the_database():
            backups.restore(file, _passphrase)
    except OSError as error:
        raise BadInput(f"The desk could not be restored: {error.strerror}.") from error
    typer.echo("Restored. Start the desk with `factcheck serve`.", err=True)


def restore_key(file: Backup) -> None:
    """Take a lost signing key from a backup, and nothing else."""
    start_django()
    from verification.services import backups, keys

    keys.restore_key(backups.signing_key_in(file, _passphrase))
    typer.echo("The signing key is restored.", err=True)


def replace_key() -> None:
    """Make a new signing key in place of a lost one, and print its public half."""
    start_django()
    from verification.services import keys

    typer.echo(keys.replace_key())
    typer.echo("Tell readers of the new key. The old one is now at /reports/former-keys.txt.", err=True)


def doctor(
    download: Annotated[bool, typer.Option("--download", help="First fetch any model that is missing.")] = False,
    download_all: Annotated[
        bool, typer.Option("--download-all", help="Also those for recordings and other languages.")
    ] = False,
    worker: Annotated[bool, typer.Option("--worker", help="Check only that a worker runs on this host.")] = False,
) -> None:
    """Check the database, broker, workers, models and disk. Exits with 1 if something needs mending."""
    start_django(migrate=False)
    from django.conf import settings

    from factcheck.doctor import examine_desk, examine_worker
    from verification.inference import prepare_models

    if download or download_all:
        prepare_models(settings.FACTCHECK, lambda step: typer.echo(step.message, err=True), everything=download_all)
    checks = list(examine_worker() if worker else examine_desk())
    for check in checks:
        typer.echo(f"{'MEND' if check.remedy else 'ok':<5}{check.subject:<13}{check.finding} {check.remedy}".rstrip())
    raise typer.Exit(any(check.remedy for check in checks))


def _passphrase(*, twice: bool = False) -> str:
    if passphrase := os.environ.get(PASSPHRASE_VARIABLE):
        return passphrase
    if not sys.stdin.isatty():
        raise BadInput(f"An encrypted backup needs its passphrase. Set {PASSPHRASE_VARIABLE}, or use a terminal.")
    return str(typer.prompt("Passphrase", hide_input=True, confirmation_prompt=twice, err=True))


def register(app: typer.Typer) -> None:
    for command in (backup, restore, doctor):
        app.command()(command)
    key = typer.Typer(help="Mend a lost signing key.", rich_markup_mode=None)
    key.command("restore")(restore_key)
    key.command("replace")(replace_key)
    app.add_typer(key, name="key")
