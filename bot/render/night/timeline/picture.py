"""Paints one sheet of the Timeline."""

import io

from PIL import Image, ImageColor, ImageDraw

from bot.render.daily.sprites import BLOOD, FAINT, FLOOR, INK, TIMBER
from bot.render.lettering import font
from bot.render.night.timeline import layout, wording
from bot.render.night.timeline.layout import DOT, WIDTH, Band, Label, Mark, Role, Sheet
from bot.render.page import Picture

_FADED, _STRIKE = "#6a5b50", "#8d7d6e"
_INKS = {Role.NAME: INK, Role.AXIS: FLOOR, Role.TIME: INK, Role.PLACE: INK, Role.SOURCE: "#27508f"}
_BASELINE = 22


def picture(sheet: Sheet) -> Picture:
    image = Image.new("RGB", (WIDTH, sheet.height), FLOOR)
    draw = ImageDraw.Draw(image)
    for across in sheet.lines:
        draw.line((across, 0, across, sheet.height), FAINT, 2)
    draw.rectangle((0, 0, WIDTH, layout.AXIS - 1), TIMBER)
    for label in sheet.axis:
        _letter(draw, label, _INKS[label.role])
    for band in sheet.bands:
        _band(draw, band)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return Picture(png.getvalue(), wording.alt_text(band.track for band in sheet.bands))


def _band(draw: ImageDraw.ImageDraw, band: Band) -> None:
    colour, top = band.track.colour or TIMBER, band.name.top
    draw.rectangle((0, top, WIDTH, top + layout.NAMEPLATE - 2), _tint(colour))
    _letter(draw, band.name, INK)
    for mark in band.marks:
        seen = mark.seen
        _bar(draw, mark, _FADED if seen.is_withdrawn else BLOOD if seen.is_denial else colour)
        for label in mark.labels:
            ink = BLOOD if seen.is_denial and label.role is Role.PLACE else _INKS[label.role]
            if seen.is_withdrawn and label.role is not Role.SOURCE:
                middle = label.top + _BASELINE - 7
                draw.line((label.left - 4, middle, label.right + 4, middle), _STRIKE, 2)
            _letter(draw, label, _FADED if seen.is_withdrawn else ink)


def _bar(draw: ImageDraw.ImageDraw, mark: Mark, colour: str) -> None:
    top = mark.top + mark.height - layout.BAR + 1
    bottom = top + 7
    if mark.seen.when.is_exact:
        fill = FLOOR if mark.seen.is_denial or mark.seen.is_withdrawn else colour
        corners = (mark.start - DOT, top, mark.end + DOT, bottom)
        draw.rounded_rectangle(corners, 4, fill, colour, 2)
        return
    # It spreads a little either way, as a rough time does.
    for across in range(mark.start - 2 * DOT, mark.end + 2 * DOT + 1, 2 * DOT):
        draw.ellipse((across - 3, top + 1, across + 3, bottom), colour)


def _letter(draw: ImageDraw.ImageDraw, label: Label, ink: str) -> None:
    weight = 0.4 if label.role in (Role.NAME, Role.PLACE) else 0.1
    corner = (label.left, label.top + _BASELINE)
    draw.text(corner, label.text, ink, font(layout.TYPE_SIZE), "ls", stroke_width=weight)


def _tint(colour: str) -> tuple[int, ...]:
    """Pale enough for dark letters, whatever colour the author chose."""
    parts = zip(ImageColor.getrgb(colour), ImageColor.getrgb(FLOOR), strict=True)
    return tuple((own + 2 * floor) // 3 for own, floor in parts)
