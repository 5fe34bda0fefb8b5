"""What the project's own SQLite backend changes."""

from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction

from db.sqlite.base import foreign_keys_unchecked
from games.models import Move


def test_foreign_keys_are_checked_again_after_a_block_that_skips_it(db):
    def check_an_orphan():
        with transaction.atomic():
            Move.objects.create(game_id=uuid4(), sequence=1, body={}, settled_at=1)
            connection.check_constraints()
            transaction.set_rollback(True)

    if connection.vendor == "sqlite":
        with foreign_keys_unchecked():
            check_an_orphan()
    with pytest.raises(IntegrityError):
        check_an_orphan()
