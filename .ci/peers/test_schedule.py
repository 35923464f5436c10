"""Our schedule is that of PyPI's fsrs, with fuzzing off."""
import datetime
import json
import random

import fsrs
import pytest
from common import ROOT, lesson

FIXTURES = ROOT / "Tests/Fixtures"


@pytest.mark.parametrize("seed", range(60))
def test_same_schedule(seed, tmp_path, monkeypatch):
    rng, card, scheduler = random.Random(seed), fsrs.Card(card_id=1), fsrs.Scheduler(enable_fuzzing=False)
    wording = json.loads((FIXTURES / "progress-1.jsonl").read_text().splitlines()[1])
    entries, now = [wording], datetime.datetime(2020, 1, 1, tzinfo=datetime.timezone.utc)
    for _ in range(rng.randint(1, 14)):
        rating, score, hints = rng.choices([(1, 0, 0), (1, 0.5, 0), (2, 1, 2), (3, 1, 0)], [1, 1, 2, 5])[0]
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), now)
        entries.append({"version": 1, "time": int(now.timestamp()) * 1000, "answer": wording["card"], "score": score, "hints": hints})
        now += datetime.timedelta(seconds=1 + int((card.due - now).total_seconds() * rng.choice([0.1, 1, 1, 2]) + rng.choice([0, 0, 200_000])))
    (tmp_path / "lesson").mkdir()
    (tmp_path / "lesson/progress.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (item,) = json.loads(lesson("progress", FIXTURES / "lesson-1.json", "--format", "json"))["items"]
    assert datetime.datetime.fromisoformat(item["dueAt"].replace("Z", "+00:00")) == card.due
    assert (item["stability"], item["difficulty"]) == pytest.approx((card.stability, card.difficulty))
