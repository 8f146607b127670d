"""What is baked stays small enough to keep in the repository."""

from game.paths import ASSETS


def test_the_baked_assets_total_at_most_40_megabytes():
    baked = (file for file in ASSETS.rglob("*") if file.suffix not in ("", ".py", ".pyc"))
    assert sum(file.stat().st_size for file in baked) <= 40_000_000
