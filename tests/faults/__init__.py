import pytest

pytest.register_assert_rewrite("tests.faults.lesson", "tests.faults.morning")
