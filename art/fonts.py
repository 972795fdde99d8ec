"""Cuts the game's fonts down to the scripts that it shows, so that they load quickly."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SYSTEM_FONTS = Path("/usr/share/fonts")
FONTS = [
    "truetype/vollkorn/Vollkorn-Regular.ttf",
    "truetype/vollkorn/Vollkorn-Italic.ttf",
    "opentype/inter/Inter-Medium.otf",
]
SCRIPTS = {
    "Latin and Latin Extended": "20-7e,a0-17f,1a0-1b0,218-21b,1e9e,1ea0-1ef9",
    "Greek": "384-3ce",
    "Cyrillic": "400-45f,490-491",
    "punctuation": "2010-2027,2030-203a,20ac,2122,2212,221e,2248,2264-2265",
    "arrows": "2190-2199,21b5,21e7",
}


def bake(out_dir: Path) -> None:
    out_dir.mkdir(parents=True, exist_ok=True)
    for name in FONTS:
        source = SYSTEM_FONTS / name
        if not source.is_file():
            raise SystemExit(f"{source} is missing: install Debian's fonts-vollkorn and fonts-inter")
        # fontdue draws every glyph that it finds at load and does no shaping, so alternates would only cost time.
        cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=subset.parse_unicodes(",".join(SCRIPTS.values())))
        font = TTFont(source, recalcTimestamp=False)
        cutter.subset(font)
        font.save(out_dir / source.name)
