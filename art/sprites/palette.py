"""The materials that sprites are made of."""

from typing import NamedTuple


class Material(NamedTuple):
    """A surface's colours from its deepest shadow to its brightest light. Shadows lean violet and lights gold."""

    deep: str
    shade: str
    base: str
    light: str


INK = "#1b1426"
CREAM = "#fff4dc"
WHITE = "#ffffff"
RIM = "#b4d0ff"
SKYLIGHT = "#ffe2b0"
BLUSH = "#f2796b"
FIRELIGHT = "#ff9a3c"
IMMUNE_GREEN = "#7dffab"

SKIN = Material("#b8665c", "#eaa584", "#fdd9b2", "#fff1d6")
HAIR = Material("#22142a", "#3e2030", "#663230", "#b86a42")
COAT = Material("#1a2058", "#244896", "#3474cc", "#86c4f6")
SCARF = Material("#6a1430", "#b92632", "#ec4634", "#ff9c68")
COPPER = Material("#341428", "#702424", "#ac4428", "#f09450")
FELT = Material("#80506a", "#d4a498", "#fce4cc", "#fffcf0")
BERRY = Material("#2c1030", "#5c1a44", "#962c54", "#dc7488")
STOCKING = Material("#1a1226", "#30203c", "#503654", "#8c6c88")
LINEN = Material("#6f5a6c", "#b9a294", "#eddfc2", "#fffbea")
TROUSERS = Material("#54445e", "#9a8890", "#d8c8b4", "#fff4dc")
LEATHER = Material("#2f1a22", "#603224", "#9c5a30", "#e2a15c")
WOOD = Material("#3d2226", "#7b4a2e", "#b87d44", "#f2c57c")
PINE = Material("#55302a", "#a1693a", "#d9a35c", "#ffe3a4")
OAK = Material("#26161f", "#4f2c26", "#824a2f", "#c4864e")
GOLD = Material("#74381c", "#cc821f", "#fbc944", "#fff8c8")
BRASS = Material("#4a2a22", "#96612a", "#d5a247", "#ffedaa")
IRON = Material("#171528", "#33344e", "#596080", "#b4c3dc")
STEEL = Material("#2b2b45", "#5f6788", "#a0adc6", "#f0f7ff")
STONE = Material("#463a50", "#8a7579", "#c4ac98", "#fcebc8")
CLAY = Material("#512c30", "#9d6244", "#d6a06a", "#fde0a6")
BASALT = Material("#211a2c", "#463a4c", "#72606c", "#bda39c")
JADE = Material("#0e2a30", "#1b5050", "#32836e", "#a2e6b4")
MARBLE = Material("#37585c", "#79a498", "#c5e2ca", "#f6fff0")
LEAF = Material("#1b3330", "#35602f", "#699a3c", "#cfdc6a")
BRAMBLE = Material("#1f1226", "#45203c", "#763450", "#c8707c")
FUR = Material("#241640", "#4e2c7c", "#8652b4", "#d9a2ea")
DOWN = Material("#552f82", "#9060bc", "#c796e2", "#fbdcfa")
QUILL = Material("#180f2c", "#33205a", "#5c3a8c", "#c49ae0")
TOAD = Material("#4a1638", "#9c2c50", "#e05a5e", "#ffbd8c")
BONE = Material("#806680", "#cfb6b0", "#f8ecd6", "#ffffff")
TEAL = Material("#132a44", "#1b5f74", "#2f9ba0", "#a4ecd8")
VAPOUR = Material("#8580b8", "#bfb8dc", "#f5effa", "#ffffff")
SLATE = Material("#120f22", "#1b1730", "#262140", "#3d365c")
CHALK = Material("#9a9a9a", "#cfcfcf", "#f4f4f4", "#ffffff")
HEMP = Material("#5a3a30", "#a87c4c", "#e2c084", "#fff2c4")
PITCH = Material("#0f0c1c", "#211e36", "#3c3c58", "#8890b0")
FLAME = Material("#861630", "#ec4634", "#ff9a3c", "#fff0b0")
PLUM = Material("#2c1434", "#5c2450", "#96406a", "#e490a0")
OILSKIN = Material("#1a2a2c", "#2f5048", "#54806a", "#b4d0a0")
SILVER = Material("#5c5878", "#a4a0b8", "#e0dce4", "#ffffff")
GINGER = Material("#5a2424", "#b05a2a", "#ec9440", "#ffdc9c")
BRISTLE = Material("#1c1226", "#432638", "#7a4440", "#d08c5c")
MOTH = Material("#1c1c50", "#2c4c8c", "#4c9cc4", "#c4f4f0")
NEWT = Material("#12142c", "#1e3650", "#356c7c", "#98d4c4")
STERLING = Material("#34345c", "#8088b0", "#d0d8ec", "#ffffff")
ROSE = Material("#5c1848", "#b83c78", "#f078a4", "#ffd4e0")
PEARL = Material("#806890", "#ccb8d0", "#f8ecf0", "#ffffff")
