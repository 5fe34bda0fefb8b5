import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from calcroom import startup
from classroom.accounts import teachers
from classroom.reports import imports
from classroom.rosters.limits import MAX_FILE_BYTES
from classroom.rosters.roster import COMMAS, KINDS, Corrections, Roster
from classroom.services import importing


def _column(given: str) -> tuple[str, int]:
    kind, _equals, number = given.partition("=")
    if kind not in KINDS or not number.isdecimal():
        raise ArgumentTypeError(f"give KIND=NUMBER, where KIND is one of {', '.join(KINDS)}")
    return kind, int(number)


class Command(BaseCommand):
    help = "Read a class list, and import it for a teacher."
    requires_system_checks = []  # They would open the database.

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", help="CSV, TSV, XLSX, a zip or a list of names; - for standard input")
        add("--dry-run", action="store_true", help="only show what is read")
        add("--json", action="store_true", help="print the students and problems as JSON")
        add("--teacher", metavar="USERNAME", help="whose classes to import into")
        add("--class", metavar="NAME", default="", help="one class for everyone, made if missing")
        add(
            "--only", metavar="CLASS", action="append", help="one of the file's classes; repeatable"
        )
        add("--encoding", help="such as utf-8 or windows-1250")
        add("--sheet", metavar="NAME", help="the one sheet to read")
        add("--heading-row", metavar="NUMBER", type=int, help="0 if there is none")
        add("--commas", choices=COMMAS, help="what the one comma on a line means")
        add(
            "--column",
            metavar="KIND=NUMBER",
            type=_column,
            action="append",
            default=[],
            help=f"from 1, or 0 for none; repeatable. KIND is one of {', '.join(KINDS)}",
        )

    def handle(self, **options: Any) -> None:
        if not options["teacher"] and (
            not options["dry_run"] or options["class"] or options["only"]
        ):
            raise CommandError("Give --teacher USERNAME, or only --dry-run to see what is read.")
        roster = _read(options)
        for note in roster.notes:
            self.stderr.write(f"Note: {note}", str)
        if (asked := roster.reading.comma_question) and not options["commas"]:
            self.stderr.write(
                f"Note: Row {asked.row}, “{asked.text}”, may be one child or two. "
                f"It is read as with --commas {asked.answer}.",
                str,
            )
        for each in roster.left_out:
            place = f"{each.sheet} row {each.row}".strip()
            self.stderr.write(f"Left out {place}: {each.name} ({each.reason})", str)
        students = [(each.name, each.school_id, list(each.classes)) for each in roster.students]
        problems = list(map(str, roster.problems))
        if options["teacher"] and not problems:
            try:
                plan = self._carry_out(roster, options)
                students = [(each.name, each.school_id, each.classes) for each in plan.students]
            except ValidationError as error:
                students, problems = [], error.messages
        self._print(students, problems, options["json"])
        if problems:
            raise CommandError("\n".join(["Nothing was imported.", *problems]))

    def _carry_out(self, roster: Roster, options: dict[str, Any]) -> imports.Plan:
        startup.bring_up_to_date()
        teacher = teachers.named(options["teacher"])
        destination = imports.Destination(None, options["class"], options["only"])
        act = imports.plan if options["dry_run"] else importing.import_roster
        plan = act(teacher, roster, destination)
        if plan.problems:
            raise ValidationError(list(map(str, plan.problems)))
        for note in plan.notes[len(roster.notes) :]:
            self.stderr.write(f"Note: {note}", str)
        counts = Counter(each.status for each in plan.students)
        self.stderr.write(
            f"{'Dry run' if options['dry_run'] else 'Imported'}: {counts['new']} new, "
            f"{counts['joins']} joining another class, {counts['present']} already there, "
            f"{len(plan.left_out) - len(roster.left_out)} left out for having no class.",
            str,
        )
        return plan

    def _print(
        self, students: list[tuple[str, str, list[str]]], problems: list[str], as_json: bool
    ) -> None:
        if as_json:
            rows = [{"name": n, "id": id or None, "classes": c} for n, id, c in students]
            self.stdout.write(json.dumps({"students": rows, "problems": problems}))
            return
        encoding = sys.stdout.encoding or "utf-8"
        for name, id, classes in students:
            line = "\t".join([name, id, "; ".join(classes)]).rstrip()
            self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))


def _read(options: dict[str, Any]) -> Roster:
    try:
        with (
            sys.stdin.buffer if options["file"] == "-" else Path(options["file"]).open("rb") as file
        ):
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        roster = Roster()
        roster.refuse(
            "Cannot read %(path)s (%(cause)s).", path=options["file"], cause=error.strerror
        )
        return roster
    given = {name: options[name] for name in ("encoding", "sheet", "heading_row", "commas")}
    return imports.read(data, Corrections(**given, columns=dict(options["column"])))
