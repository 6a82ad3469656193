import pytest

from grading.embedded.runtime import install
from grading.embedded.runtime.catalog import EMBEDDER, TOKENIZER
from grading.judge import JudgeError


def test_a_failed_download_says_what_to_do_and_leaves_nothing_half_built(tmp_path, monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError("no route")

    monkeypatch.setattr(install, "hf_hub_download", offline)
    with pytest.raises(JudgeError, match=r"could not download .*no route.*READBACK_MODEL_DIR"):
        install.install(EMBEDDER, tmp_path, None)
    assert not EMBEDDER.folder(tmp_path).exists()


def test_a_file_missing_from_the_operators_folder_is_named(tmp_path):
    with pytest.raises(JudgeError, match=f"{TOKENIZER} is missing"):
        install.install(EMBEDDER, tmp_path / "cache", tmp_path)


def test_other_weights_than_those_fitted_to_are_refused(tmp_path):
    (tmp_path / EMBEDDER.name).mkdir()
    (tmp_path / EMBEDDER.name / TOKENIZER).write_text("{}")
    with pytest.raises(JudgeError, match="not the file that the embedded judge was fitted to"):
        install.install(EMBEDDER, tmp_path / "cache", tmp_path)
