"""Any bytes give a roster or a clear refusal."""

from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.rosters.names import is_readable, tidy
from tests.support.rosters import EXPECTED, SAMPLES, read, unzipped, zipped

FILES = [(SAMPLES / name).read_bytes() for name in EXPECTED]
ZIPS = [unzipped(data) for data in FILES if data.startswith(b"PK")]
PIECES = [
    *("Name", "First name", "Surname", "ID", "Class", "Role", "Calcroom ID", "Known as", "Curso"),
    *("Otter", "Brook", "7", "A", "teacher", "Total", "sep=", "'=", "#", "\0", "\u200b", "  "),
    *',,,;\t\t|"\n\n\n\r',
]


def check(roster):
    assert bool(roster.students) != bool(roster.problems)
    assert all("%(" not in str(each) for each in roster.problems + roster.notes)
    for student in roster.students:
        for name in (student.name, *student.classes):
            assert name == tidy(name)
            assert is_readable(name)
            assert len(name) <= 100


@st.composite
def spoilt(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 4)) :]


@given(st.binary() | st.text().map(str.encode) | st.sampled_from(FILES).flatmap(spoilt))
@settings(max_examples=300)
def test_noise_and_damaged_samples(data):
    check(read(data))


@given(st.sampled_from(ZIPS), st.data())
def test_damage_inside_a_zip(files, data):
    path = data.draw(st.sampled_from(sorted(files)))
    check(read(zipped(files | {path: data.draw(spoilt(files[path]))})))


@given(
    st.lists(st.sampled_from(PIECES), min_size=5).map("".join),
    st.none() | st.integers(0, 3),
    st.dictionaries(
        st.sampled_from(["name", "first", "id", "class"]), st.integers(0, 3), max_size=2
    ),
)
@settings(max_examples=300)
def test_jumbled_tables_with_any_corrections(text, heading_row, columns):
    check(read(text, heading_row=heading_row, columns=columns))
