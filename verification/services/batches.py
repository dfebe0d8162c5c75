"""Thousands of rows, made ready before a transaction. `bulk_create` would spend far longer inside it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models


@dataclass(frozen=True)
class Batch:
    sql: str
    rows: list[list[Any]]

    def write(self) -> None:
        with connection.cursor() as cursor:
            cursor.executemany(self.sql, self.rows)


def inserts(model: type[models.Model], rows: Iterable[models.Model]) -> Batch:
    """The instances are not given their ids."""
    fields = _without_key(model)
    columns, places = ", ".join(map(_column, fields)), ", ".join("%s" for _ in fields)
    return Batch(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})", _values(rows, fields))


def copies(row: models.Model, names: Sequence[str], changes: Iterable[Sequence[int]]) -> Batch:
    """Inserts a copy of the row for each of `changes`, which gives the named fields' numbers."""
    one, order = inserts(type(row), [row]), [field.name for field in _without_key(type(row))]
    first = dict(zip(order, one.rows[0], strict=True))
    return Batch(one.sql, [list((first | dict(zip(names, change, strict=True))).values()) for change in changes])


def updates(model: type[models.Model], rows: Iterable[models.Model], names: Collection[str]) -> Batch:
    fields, key = [field for field in model._meta.concrete_fields if field.name in names], model._meta.pk
    changes = ", ".join(f"{_column(field)} = %s" for field in fields)
    return Batch(
        f"UPDATE {model._meta.db_table} SET {changes} WHERE {_column(key)} = %s", _values(rows, [*fields, key])
    )


def _without_key(model: type[models.Model]) -> "list[models.Field[Any, Any]]":
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def _column(field: "models.Field[Any, Any]") -> str:
    return connection.ops.quote_name(str(field.column))


def _values(rows: Iterable[models.Model], fields: "list[models.Field[Any, Any]]") -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    return [[field.get_db_prep_save(field.value_from_object(row), database) for field in fields] for row in rows]
