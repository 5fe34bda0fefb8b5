from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from calcroom import startup
from classroom.accounts import colleagues, teachers


class Command(BaseCommand):
    help = "Create a teacher, and print a one-time link that sets the password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--new-link", action="store_true", help="for a teacher who has lost the password"
        )
        parser.add_argument(
            "--admin", action="store_true", help="make them an active administrator"
        )

    def handle(self, *, username: str, new_link: bool, admin: bool, **options: Any) -> None:
        startup.bring_up_to_date()
        try:
            teacher = teachers.named(username) if new_link else teachers.add(username)
            if admin:
                colleagues.change(teacher, is_admin=True, is_active=True)
        except ValidationError as problem:
            raise CommandError(" ".join(problem.messages)) from None
        self.stdout.write(teachers.password_link(teacher))
