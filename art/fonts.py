"""Cuts the game's fonts down to the scripts that it shows, so that they load quickly."""

from itertools import product
from pathlib import Path

import uharfbuzz as hb
from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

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
KERNED = [*map(chr, range(0x20, 0x7F)), *"‘’“”"]
"""Few enough that every pair fits in one `kern` table."""


def _add_kern_table(font: TTFont, source: Path) -> None:
    """Copies kerning from `GPOS` to the older `kern` table, which is the one that the game reads."""
    shaper, names = hb.Font(hb.Face(source.read_bytes())), font.getBestCmap()
    pairs = KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, {}
    for left, right in product(KERNED, repeat=2):
        text = hb.Buffer()
        text.add_str(left + right)
        text.guess_segment_properties()
        hb.shape(shaper, text, {"liga": False, "calt": False, "ccmp": False, "rlig": False})
        shift = text.glyph_positions[0].x_advance - shaper.get_glyph_h_advance(text.glyph_infos[0].codepoint)
        if shift:
            pairs.kernTable[names[ord(left)], names[ord(right)]] = shift
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]


def bake(out_dir: Path) -> None:
    out_dir.mkdir(parents=True, exist_ok=True)
    for name in FONTS:
        source = SYSTEM_FONTS / name
        if not source.is_file():
            raise SystemExit(f"{source} is missing: install Debian's fonts-vollkorn and fonts-inter")
        # The game does no shaping with these fonts, so alternates would only take room.
        cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=subset.parse_unicodes(",".join(SCRIPTS.values())))
        font = TTFont(source, recalcTimestamp=False)
        cutter.subset(font)
        _add_kern_table(font, source)
        font.save(out_dir / source.name)
