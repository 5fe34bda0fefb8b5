from tests.support.processes import wait_until
from tests.support.rooms import Room


def traces(server, *words):
    files = [each for each in server.data.rglob("*") if each.is_file()]
    contents = [each.read_bytes() for each in (*files, server.folder / "serve.log")]
    return [word for word in words if any(word.encode() in each for each in contents)]


def test_an_erased_name_is_nowhere_in_the_data_folder(server):
    room = Room(server.start(), ["Quokka Xylophone", "Badger Brook", "Lynx Lane"], calls=False)
    pupils, teacher = room.started(), room.teacher
    path = f"{room.class_path}students/{room.students[0]['id']}/"
    teacher.patch(path, json={"name": "Quetzal Xylophone", "school_id": "Z-90210"})
    for pupil in pupils:
        pupil.answer()
    batch = teacher.post(f"{room.class_path}family-reports/", json={}).json()
    wait_until(
        lambda: teacher.get(f"{room.class_path}family-reports/{batch['id']}/").json()["has_pdf"]
    )
    words = ("Quetzal", "Xylophone", "Z-90210", "%PDF")
    assert traces(server, *words) == list(words)

    assert teacher.post(f"{path}erase/").status_code == 204
    assert traces(server, *words, "Quokka", room.students[0]["id"].replace("-", ""), "Badger") == [
        "Badger"
    ]
    for pupil in pupils[1:]:
        pupil.answer()
    assert [each["rounds"] for each in room.figures()] == [2, 2]

    assert teacher.delete(room.class_path).status_code == 204
    assert traces(server, "Badger", "Lynx", "Class 4") == []
