import pytest

from tests.kit import campaign, play


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_blank_lines_and_comments_count_in_an_errors_place(tmp_path, monkeypatch, end):
    monkeypatch.chdir(tmp_path)
    campaign("init Lines")
    lines = ["", " \t", "# one", "", "  note Dawn # two", "  # three", "#", "\u00a0", "nonsense"]
    assert play(end.join(lines), code=2).err.startswith("-:9: ")
