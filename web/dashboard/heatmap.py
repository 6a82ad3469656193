"""The heat map as SVG. A template would take longer over its 371 cells than the whole page."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from analytics.heatmap import WEEKS, Cell, HeatMap

PITCH, LEFT, TOP = 15, 28, 16
WEEKDAYS = {0: "Mon", 2: "Wed", 4: "Fri"}


def heat_map_svg(heat: HeatMap) -> SafeString:
    labels = [(0, TOP + row * PITCH + 9, name) for row, name in WEEKDAYS.items()]
    labels += [
        (LEFT + cell.week * PITCH, 9, f"{cell.day:%b}")
        for cell in heat.cells
        if cell.day.day == 1 and cell.week < WEEKS - 1
    ]
    return format_html(
        '<svg viewBox="0 0 {} {}" aria-hidden="true">{}{}</svg>',
        LEFT + WEEKS * PITCH,
        TOP + 7 * PITCH,
        format_html_join("", '<text x="{}" y="{}">{}</text>', labels),
        SafeString("".join(map(_square, heat.cells))),  # numbers and dates only
    )


def _square(cell: Cell) -> str:
    x, y = LEFT + cell.week * PITCH, TOP + cell.day.weekday() * PITCH
    return (
        f'<rect x="{x}" y="{y}" width="12" height="12" rx="3" class="shade-{cell.shade}">'
        f"<title>{cell.day}: {cell.attempts} attempt{'s' * (cell.attempts != 1)}</title></rect>"
    )
