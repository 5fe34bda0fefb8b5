from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from calcroom import startup
from classroom.accounts import teachers


class Command(BaseCommand):
    help = "Print a new API token for a teacher."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        startup.bring_up_to_date()
        try:
            self.stdout.write(teachers.new_api_token(teachers.named(username)))
        except ValidationError as problem:
            raise CommandError(" ".join(problem.messages)) from None
