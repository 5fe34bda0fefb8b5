"""Put students in a class: new ones, those of another class as well, or those who move."""

from collections.abc import Collection, Mapping, Sequence
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import locks
from classroom.activity import ACTIVITIES
from classroom.models import Classroom, Enrolment, Participant, Seat, Student
from classroom.models.classes import MAX_CLASS_SIZE
from classroom.reports import completion
from classroom.rosters.names import namesake_numbers
from classroom.services import assignments, families, groups, levels, lms_scores, rebuilding
from classroom.sign_in_pictures import choose_animals
from db.transactions import writing


def enrol(
    classroom: Classroom, students: Sequence[Student], animals: Mapping[UUID, str] | None = None
) -> list[Enrolment]:
    """Those not in the class yet. They keep their PIN, and their level if the class allows it.

    They keep their animal if it is free: the one in `animals`, or else that of their latest class.
    """
    with writing():
        given = [each.id for each in students]
        locks.for_change(classroom, also=given)
        classroom.check_is_running()
        stored = staying(given)
        if len(stored) < len(set(given)):
            raise Student.DoesNotExist
        if classroom.erasures.filter(student__in=given).exists():  # It would take new work too.
            raise ValidationError(
                _("They are still being removed from that class. Try again in a few minutes.")
            )
        elsewhere = Enrolment.objects.filter(student__in=given)
        _check_one_school(classroom, elsewhere)
        present = list(classroom.enrolments.values_list("student", "student__name", "namesake"))
        ids = {id for id, *_name in present}
        new = list({each.id: each for each in students if each.id not in ids}.values())
        if len(present) + len(new) > MAX_CLASS_SIZE:
            raise ValidationError(
                _("A class holds up to %(limit)s students."), params={"limit": MAX_CLASS_SIZE}
            )
        for student in new:
            student.level = stored[student.id].level
            levels.place(student, classroom, student.level)
        assignments.give_to_newcomers(classroom, new)
        Participant.objects.bulk_create(
            Participant(session=session, student=student)
            for session in classroom.sessions.filter(ended_at=None)
            for student in new
        )
        numbers = namesake_numbers((each.name for each in new), (row[1:] for row in present))
        if animals is None:
            animals = dict(elsewhere.values_list("student", "animal"))
        taken = classroom.enrolments.values_list("animal", flat=True)
        chosen = choose_animals([animals.get(each.id) for each in new], taken)
        now = timezone.now()
        return Enrolment.objects.bulk_create(
            Enrolment(
                classroom=classroom, student=student, namesake=number, animal=animal, joined_at=now
            )
            for student, number, animal in zip(new, numbers, chosen, strict=True)
        )


def staying(students: Collection[UUID]) -> dict[UUID, Student]:
    """These students by id, except any who has been erased or is being."""
    return Student.objects.exclude(name="").in_bulk(students)


def move(enrolment: Enrolment, to: Classroom) -> Enrolment:
    """Their answers go with them, and count in the new class as free play.

    The old class's drills keep their results.
    """
    old = enrolment.classroom
    if to == old:
        raise ValidationError({"classroom": _("They are in that class already.")})
    with writing():
        locks.for_change(old, to)
        enrolment = old.enrolments.get(id=enrolment.id)
        if old.sessions.filter(ended_at=None).exists():
            raise ValidationError(_("End the open session before moving a student."))
        _check_one_school(to, enrolment.student.enrolments.all())
        families.forget(old)
        # With their drill or session left behind, nothing could deal their next round.
        unfinished = enrolment.student.seats.filter(classroom=old, final_score=None)
        for activity in ACTIVITIES.values():
            activity.stop(unfinished.filter(mode__in={*activity.modes} - {*activity.free_modes}))
        student = enrolment.student
        lms_scores.keep_for_mover(enrolment)
        enrolment.delete()
        groups.forget_name(student, old)
        enrol(to, [student], {student.id: enrolment.animal})
        _close_work(student, old)
        student.work.filter(assignment__classroom=old).update(namesake_at_move=enrolment.namesake)
        _move_history(student, old, to)
        return to.enrolments.get(student=student)


def _check_one_school(classroom: Classroom, enrolments: QuerySet[Enrolment]) -> None:
    """Each of these students must be in its school already.

    Only the demonstration's classes can lead a teacher here, since they teach in one school.
    """
    classes = Classroom.objects.filter(Q(id=classroom.id) | Q(enrolments__in=enrolments))
    rows = list(enrolments.values_list("student", "classroom"))
    school_of = dict(classes.values_list("id", "school").distinct())
    inside = {student for student, at in rows if school_of.get(at) == school_of[classroom.id]}
    if any(student not in inside for student, _at in rows):
        raise ValidationError(
            _("A student cannot pass between a school's classes and the demonstration's.")
        )


def _close_work(student: Student, old: Classroom) -> None:
    """Note how far they got in each drill, while its answers can still be counted."""
    work = student.work.filter(assignment__classroom=old, rounds_at_move=None)
    work.filter(started_at=None).delete()
    for progress in completion.of_work(work):
        each = progress.work
        each.rounds_at_move, each.solved_at_move = progress.rounds, progress.solved
        each.is_excused = each.is_excused or each.finished_at is None
        each.save(update_fields=["rounds_at_move", "solved_at_move", "is_excused"])


def _move_history(student: Student, old: Classroom, new: Classroom) -> None:
    """No answer or game may point back, or erasing the old class would take it."""
    own = student.seats.filter(classroom=old)
    with_robots = own.filter(session=None).exclude(table=None).values("game")
    Seat.objects.filter(game__in=with_robots, is_robot=True).update(classroom=new)
    own.exclude(session=None).update(table=None, shared_hand=None)
    own.update(classroom=new, assignment=None, session=None)
    student.participations.filter(session__classroom=old).delete()
    if old.zone == new.zone:
        rebuilding.recount(student.id)
    else:  # The profile counts days too.
        rebuilding.rebuild(student.id)
