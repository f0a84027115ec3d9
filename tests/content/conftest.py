import pytest

from data.content import ContentError, load_content


@pytest.fixture
def load(tmp_path):
    """Loads a folder with one file, mine.toml."""

    def load(text):
        (tmp_path / "mine.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return load_content(tmp_path)

    return load


@pytest.fixture
def complaint(load):
    def complaint(text):
        with pytest.raises(ContentError) as refused:
            load(text)
        return str(refused.value)

    return complaint
