"""The odds' own small plots, which need no plotting library, and the look of Matplotlib's."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction

from tutor.formats.html import Html, element, joined
from tutor.i18n import MINUS, Translator
from tutor.notebook import markup

_EXACT, _SIMULATED = "#1d4f9c", "#b45309"
_LONGEST_BAR = 100
_LEFT, _TOP, _WIDTH, _HEIGHT = 48, 10, 290, 160
_MOST_POINTS = 400
# For `plt.style.use`. No two lines differ by colour alone.
PLOT_STYLE = {
    "axes.prop_cycle": (
        f"cycler(color={[_EXACT, _SIMULATED, '#14663f', '#c21c2c', '#22252b', '#7b3f9d']},"
        " linestyle=['-', '--', '-.', ':', '-', '--'], marker=['o', 's', '^', 'D', 'x', 'v'])"
    ),
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#ddd5c2",
    "figure.facecolor": "#faf6ec",
    "axes.facecolor": "#faf6ec",
    "figure.figsize": (6.4, 3.6),
    "legend.handlelength": 3.5,
}


def decimal(value: float, places: int, say: Translator, sign: str = "") -> str:
    text = format(value, f"{sign}z.{places}f").replace("-", MINUS)
    return text if say.language == "en" else text.replace(".", ",")


def percentage(chance: Fraction | float, say: Translator) -> str:
    # A rare hand must not look impossible.
    text = (
        f"<{decimal(0.1, 1, say)}" if 0 < chance < 0.0005 else decimal(100 * float(chance), 1, say)
    )
    return f"{text}%" if say.language == "en" else f"{text}\u00a0%"


def figure(chance: Fraction | float, say: Translator) -> Html:
    fraction = f"{chance} ≈ " if isinstance(chance, Fraction) else ""
    return element("p", element("b", fraction, percentage(chance, say)))


def bars(
    title: str, exact: Mapping[int, Fraction], simulated: Mapping[int, Fraction], say: Translator
) -> Html:
    tallest = max((*exact.values(), *simulated.values()))

    def bar(chance: Fraction, colour: str) -> Html:
        width = round(_LONGEST_BAR * chance / tallest)
        fill = f"background-color:{colour}" if colour == _EXACT else f"border:2px solid {colour}"
        size = f"box-sizing:border-box;width:{width}px;height:9px"
        return element("div", style=f"{size};{fill}" if width else size)

    series = {"odds-exact": (exact, _EXACT)}
    if simulated:
        series["odds-simulated"] = (simulated, _SIMULATED)
    head = [
        joined(
            element("span", f"{'■' if colour == _EXACT else '□'}\u00a0", style=f"color:{colour}"),
            say(name),
        )
        for name, (_, colour) in series.items()
    ]
    rows = (
        (
            hits,
            *(percentage(chances[hits], say) for chances, _ in series.values()),
            joined(*(bar(chances[hits], colour) for chances, colour in series.values())),
        )
        for hits in exact
    )
    return markup.table(title, ("#", *head, ""), rows)


def trend(shares: Sequence[float], exact: Fraction, say: Translator) -> Html:
    def height(share: float) -> str:
        return f"{_TOP + _HEIGHT * (1 - share):.1f}"

    def across(share: float, style: str) -> str:
        return f'<path d="M{_LEFT} {height(share)}h{_WIDTH}" {style}/>'

    def label(x: int, y: object, text: object, anchor: str = "end") -> str:
        return f'<text x="{x}" y="{y}" dy="4" text-anchor="{anchor}">{Html.escape(text)}</text>'

    deals, base = len(shares), _TOP + _HEIGHT + 14
    shown = [*range(0, deals - 1, max(1, deals // _MOST_POINTS)), deals - 1]
    points = " ".join(f"{_LEFT + _WIDTH * (n + 1) / deals:.1f},{height(shares[n])}" for n in shown)
    parts = [
        '<rect width="100%" height="100%" fill="#fff"/>',
        *(across(step / 4, 'stroke="#ddd"') for step in range(5)),
        *(label(_LEFT - 5, height(step / 4), f"{25 * step} %") for step in range(5)),
        label(_LEFT, base, 0, "start"),
        label(_LEFT + _WIDTH // 2, base, say("deals"), "middle"),
        label(_LEFT + _WIDTH, base, deals),
        across(float(exact), f'stroke="{_EXACT}" stroke-width="2" stroke-dasharray="6 4"'),
        f'<polyline points="{points}" fill="none" stroke="{_SIMULATED}" stroke-width="2"/>',
    ]
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 350 198" font-family="sans-serif"'
        f' font-size="13">{"".join(parts)}</svg>'
    )
    caption = say("odds-trend", share=percentage(shares[-1], say), exact=percentage(exact, say))
    # As an image, because Jupyter strips inline SVG from an untrusted notebook.
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    image = Html('<img src="{}" alt="{}" width="520" style="max-width:100%">').format(
        source, caption
    )
    return joined(image, element("p", caption))
