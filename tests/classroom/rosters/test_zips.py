from zipfile import ZIP_BZIP2

import pytest

from classroom.rosters import limits
from tests.support.rosters import listed, read, refusal, workbook, zipped

ONEROSTER_1_2 = {
    "manifest.csv": "propertyName,value\noneroster.version,1.2",
    "users.csv": "sourcedId,status,username,givenName,familyName,identifier,preferredGivenName\n"
    "1,active,o,Otter,Brook,x,Ot\n2,active,w,Wren,Reed,y,\n3,active,h,Heron,Reed,z,\n"
    "4,tobedeleted,l,Lynx,Reed,,\n5,active,b,Badger,Reed,,",
    "roles.csv": "sourcedId,status,userSourcedId,roleType,role\na,active,1,primary,student\n"
    "b,active,2,primary,student\nc,active,3,secondary,student\nd,active,3,primary,teacher\n"
    "e,active,4,primary,student\nf,tobedeleted,5,primary,student",
    "classes.csv": "sourcedId,status,title\nc1,active,4A\nc2,active,Chess\nc3,tobedeleted,Old",
    "enrollments.csv": "sourcedId,status,classSourcedId,userSourcedId,role\n"
    "a,active,c1,1,student\nb,active,c2,1,student\nc,active,c1,2,student\n"
    "d,tobedeleted,c2,2,student\ne,active,c3,2,student\nf,active,c1,3,teacher",
    "demographics.csv": b"\0\1\2 never opened",
}
SDS_1 = {
    "Student.csv": "SIS ID,School SIS ID,First Name,Last Name,Student Number,Status\n"
    "1,9,Otter,Brook,71,Active\n2,9,Wren,Reed,72,Active",
    "Teacher.csv": "SIS ID,School SIS ID,First Name,Last Name,Teacher Number\n3,9,Heron,Reed,5",
    "Section.csv": "SIS ID,School SIS ID,Section Name\n11,9,4A\n12,9,Chess",
    "StudentEnrollment.csv": "Section SIS ID,SIS ID\n11,1\n12,1\n11,2",
}
SDS_2 = {
    "users.csv": "sourcedId,orgSourcedIds,givenName,familyName,username,role\n"
    "1,9,Otter,Brook,o,Student\n2,9,Wren,Reed,w,Student\n3,9,Heron,Reed,h,paraprofessional",
    "classes.csv": "sourcedId,orgSourcedId,title\n11,9,4A\n12,9,Chess",
    "enrollments.csv": "classSourcedId,userSourcedId,role\n"
    "11,1,Student\n12,1,Student\n11,2,Student",
}
CLEVER = {
    "students.csv": "School_id,Student_id,Student_number,Last_name,First_name,Contact_name\n"
    "9,1,71,Brook,Otter,Heron Brook\n9,1,71,Brook,Otter,Lynx Brook\n9,2,72,Reed,Wren,",
    "teachers.csv": "School_id,Teacher_id,Last_name,First_name\n9,3,Reed,Heron",
    "sections.csv": "School_id,Section_id,Teacher_id,Name,Course_name\n9,11,3,4A,x\n9,12,3,,Chess",
    "enrollments.csv": "School_id,Section_id,Student_id\n9,11,1\n9,12,1\n9,11,2",
}
CANVAS = {
    "users.csv": "user_id,login_id,full_name,status\n1,o,Otter Brook,active\n"
    "2,w,Wren Reed,active\n3,h,Heron Reed,active",
    "sections.csv": "section_id,course_id,name\n11,5,4A\n12,5,Chess",
    "enrollments.csv": "course_id,user_id,role,section_id,status\n5,1,student,11,active\n"
    "5,1,student,12,active\n5,2,student,11,active\n5,3,teacher,11,active",
}


@pytest.mark.parametrize("files", [ONEROSTER_1_2, SDS_1, SDS_2, CLEVER, CANVAS])
@pytest.mark.parametrize("folder", ["", "export/"])
def test_linked_files(files, folder):
    files = {folder + path: content for path, content in files.items()}
    files |= {f"__MACOSX/{path}": b"\0\5\x16\7" for path in files}
    assert listed(zipped(files)) == ["Otter Brook|1|4A|Chess", "Wren Reed|2|4A"]


@pytest.mark.parametrize("text", [SDS_1["Student.csv"], SDS_2["users.csv"], CLEVER["students.csv"]])
def test_the_file_of_students_by_itself(text):
    assert listed(text) == ["Otter Brook|1", "Wren Reed|2"]


def test_who_is_left_out_and_why():
    left_out = read(zipped(ONEROSTER_1_2)).left_out
    assert [(each.name, each.row, str(each.reason)) for each in left_out] == [
        ("Heron Reed", 4, "Not listed as a student"),
        ("Lynx Reed", 5, "Marked as deleted or as having left"),
        ("Badger Reed", 6, "Not listed as a student"),
    ]


def test_classes_that_share_a_title_stay_apart():
    classes = "sourcedId,title,classCode\n11,Maths,M1\n12,Maths,"
    assert listed(zipped(SDS_2 | {"classes.csv": classes}))[0].endswith("Maths (M1)|Maths (12)")


def test_a_zip_of_ordinary_lists():
    assert listed(zipped({"4A.csv": "Name\nOtter", "4B.csv": "Name\nWren"})) == [
        "Otter||4A",
        "Wren||4B",
    ]
    assert listed(zipped({"a/list.xlsx": workbook({"A": [["Name"], ["Otter"]]})})) == ["Otter"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SDS_1["Teacher.csv"], "lists staff"),
        (CLEVER["teachers.csv"], "lists staff"),
        (CLEVER["sections.csv"], "lists staff"),
        (ONEROSTER_1_2["users.csv"], "does not say who is a student"),
        (zipped(SDS_2 | {"classes.csv": "sourcedId,title\n11,4A"}), "enrollments.csv: Row 3"),
        (zipped(SDS_2 | {"old/users.csv": ""}), "more than one users.csv"),
        (zipped({"manifest.csv": "", "classes.csv": ""}), "no users.csv"),
        (zipped(SDS_2)[:-30], "damaged"),
        (zipped(SDS_2, ZIP_BZIP2), "unusual way"),
        (zipped({"mimetype": "", "content.xml": ""}), ".ods"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"word/document.xml": ""}), "a document"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "zip",
)
def test_refusals(data, cause):
    assert cause in refusal(data)


def test_each_limit_is_stated():
    assert "larger than 5 MB" in refusal(b"a" * (limits.MAX_FILE_BYTES + 1))
    assert "more than 50000 rows" in refusal("Name\n" + "Otter\n" * limits.MAX_ROWS)
    assert "more than 20 MB" in refusal(zipped({"users.csv": bytes(limits.MAX_UNPACKED_BYTES + 1)}))
    assert "more than 500 files" in refusal(zipped({f"{n}.csv": "" for n in range(501)}))


def test_a_zip_that_understates_its_size_is_not_unpacked_past_it():
    size = 1_000_000
    data = zipped({"users.csv": b"a" * size})
    assert "damaged" in refusal(data.replace(size.to_bytes(4, "little"), b"\x10\0\0\0"))
