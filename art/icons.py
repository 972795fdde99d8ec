"""The program's icons for Windows and macOS: `python3 -m art.icons`."""

from pathlib import Path

from art.sprites.interface import window_icon

PACKAGING = Path(__file__).resolve().parent.parent / "packaging"

if __name__ == "__main__":
    window_icon(256).save(PACKAGING / "icon.ico")
    window_icon(1024).quantize().save(PACKAGING / "icon.icns")
