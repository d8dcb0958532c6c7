"""The floor plan as a picture. A phone shows it about 300 px wide, so all of it is drawn large."""

import io
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.engine.daily.views import BoardView
from bot.render.daily import plan
from bot.render.page import Picture
from bot.render.text import clip, listing

_ROOM_WIDTH, _ROOM_HEIGHT = 280, 340
_WALL, _PADDING, _DOOR = 12, 10, 64
_HEADING = 66
_TYPE_SIZES = range(46, 0, -2)
_ALT_LIMIT = 1024

_TIMBER, _FLOOR, _INK, _FAINT, _WHITE = "#3a2a22", "#f6eedd", "#241a15", "#b7a98f", "#ffffff"
_SUSPECT, _EVIDENCE = "#1f4e8c", "#1d6445"
_HIGHLIGHT, _BLOOD, _STAINED = "#ffd43b", "#9c1c28", "#f7d6d2"


@dataclass(frozen=True, slots=True)
class _Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def corners(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.left + self.width, self.top + self.height

    def inset(self, by: float) -> "_Box":
        return _Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def cell(self, index: int, columns: int, rows: int) -> "_Box":
        width, height = self.width / columns, self.height / rows
        row, column = divmod(index, columns)
        return _Box(self.left + column * width, self.top + row * height, width, height)


@dataclass(frozen=True, slots=True)
class _Token:
    """Suspects are round and evidence is square, so that colour is never the only difference."""

    colour: str
    roundness: float


_SUSPECT_TOKEN, _EVIDENCE_TOKEN = _Token(_SUSPECT, 0.5), _Token(_EVIDENCE, 0.06)


def floor_plan(view: BoardView) -> Picture:
    puzzle = view.file.puzzle
    house = _Box(_WALL / 2, _WALL / 2, puzzle.cols * _ROOM_WIDTH, puzzle.rows * _ROOM_HEIGHT)
    pinned = () if view.verdict else plan.pinned_names(puzzle, view.board)
    caption = _Box(0, house.height + _WALL, house.width + _WALL, _HEADING if pinned else 0)
    image = Image.new("RGB", (int(caption.width), int(caption.top + caption.height)), _TIMBER)
    painter = _Painter(ImageDraw.Draw(image), view, pinned)
    if pinned:  # what it names may not be on the plan yet
        painter.caption(caption, f"Clue {view.board.pinned}: {listing(pinned)}")
    for index, room in enumerate(puzzle.rooms):
        box = house.cell(index, puzzle.cols, puzzle.rows)
        painter.doors(box, left=index % puzzle.cols > 0, top=index >= puzzle.cols)
        painter.room(box.inset(_WALL / 2), room)
    png = io.BytesIO()
    image.quantize(64, Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=3)
    return Picture(png.getvalue(), _alt_text(view))


class _Painter:
    def __init__(self, draw: ImageDraw.ImageDraw, view: BoardView, pinned: tuple[str, ...]) -> None:
        self._draw = draw
        self._view = view
        self._pinned = pinned

    def caption(self, box: _Box, text: str) -> None:
        self._draw.rectangle(box.corners, _HIGHLIGHT)
        self._write(box.inset(_PADDING), text, _INK)

    def doors(self, box: _Box, *, left: bool, top: bool) -> None:
        """A gap in each shared wall, which is also what "next door" means."""
        if left:
            door = _Box(box.left - _WALL / 2, box.top + (box.height - _DOOR) / 2, _WALL, _DOOR)
            self._draw.rectangle(door.corners, _FLOOR)
        if top:
            door = _Box(box.left + (box.width - _DOOR) / 2, box.top - _WALL / 2, _DOOR, _WALL)
            self._draw.rectangle(door.corners, _FLOOR)

    def room(self, box: _Box, room: str) -> None:
        puzzle, verdict = self._view.file.puzzle, self._view.verdict
        is_scene = verdict is not None and verdict.scene == room
        self._draw.rectangle(box.corners, _STAINED if is_scene else _FLOOR)
        heading = _Box(box.left, box.top, box.width, _HEADING)
        if room in self._pinned:
            self._draw.rectangle(heading.inset(4).corners, _HIGHLIGHT, _INK, 4)
        self._write(heading.inset(_PADDING), room, _INK)
        slots = _Box(box.left, box.top + _HEADING, box.width, box.height - _HEADING - 4)
        if is_scene:
            slots = _Box(slots.left, slots.top, slots.width, slots.height - _HEADING + 4)
            tape = _Box(box.left, slots.top + slots.height, box.width, _HEADING)
            self._draw.rectangle(tape.corners, _BLOOD)
            self._draw.rectangle(box.corners, outline=_BLOOD, width=6)
            self._write(tape.inset(_PADDING), "CRIME SCENE", _WHITE)
        self._slot(slots.cell(0, 1, 2).inset(6), puzzle.suspects, room, _SUSPECT_TOKEN)
        self._slot(slots.cell(1, 1, 2).inset(6), puzzle.evidence, room, _EVIDENCE_TOKEN)

    def _slot(self, box: _Box, chips: tuple[str, ...], room: str, token: _Token) -> None:
        board = self._view.board
        staged = [chip for chip in chips if (chip, room) in board.staged]
        plate = _Box(box.left, box.top + box.height / 2 - 42, box.width, 84)
        if holder := board.holder(chips, room):
            self._chip(plate, holder, holder, token, locked=True)
        elif not staged:
            radius = token.roundness * plate.height
            self._draw.rounded_rectangle(plate.corners, radius, outline=_FAINT, width=3)
        elif len(staged) == 1:
            self._chip(plate, staged[0], f"{staged[0]}?", token, locked=False)
        elif len(staged) == 2:
            for index, chip in enumerate(staged):
                self._chip(box.cell(index, 1, 2).inset(2), chip, f"{chip}?", token, locked=False)
        else:  # initials are distinct within a type
            columns = max(4, -(-len(staged) // 2))
            for index, chip in enumerate(staged):
                self._chip(box.cell(index, columns, 2).inset(2), chip, chip[0], token, locked=False)

    def _chip(self, box: _Box, chip: str, text: str, token: _Token, *, locked: bool) -> None:
        fill, ink = (token.colour, _WHITE) if locked else (_WHITE, token.colour)
        outline, line = token.colour, 3
        if chip in self._pinned and locked:
            outline, line = _HIGHLIGHT, 9
        elif chip in self._pinned:
            fill, ink, outline, line = _HIGHLIGHT, _INK, _INK, 6
        radius = token.roundness * min(box.width, box.height) - 1
        self._draw.rounded_rectangle(box.corners, max(0, radius), fill, outline, line)
        self._write(box.inset(10 if len(text) > 1 else 3), text, ink)

    def _write(self, box: _Box, text: str, colour: str) -> None:
        stencil = _stencil(text, int(box.width))
        left = box.left + (box.width - stencil.width) / 2
        top = box.top + (box.height - stencil.height) / 2
        self._draw.bitmap((round(left), round(top)), stencil, colour)


@lru_cache(maxsize=512)
def _stencil(text: str, width: int) -> Image.Image:
    """The text as large as fits. Lettering is most of a picture's cost, and names recur."""
    fonts = map(ImageFont.load_default, _TYPE_SIZES)  # it ships with Pillow, so every host has it
    font = next(font for font in fonts if font.getlength(text) <= width)
    stencil = Image.new("L", (int(font.getlength(text)) + 4, _HEADING))
    centre = (stencil.width / 2, stencil.height / 2)
    ImageDraw.Draw(stencil).text(centre, text, 255, font, anchor="mm", stroke_width=0.7)
    return stencil


def _alt_text(view: BoardView) -> str:
    puzzle, board = view.file.puzzle, view.board

    def described(room: str) -> str:
        locked = [chip for chip in puzzle.chips if board.locked.get(chip) == room]
        return f"{room} with {listing(locked)}" if locked else room

    rows = (
        f"{name}: {'; '.join(map(described, row))}."
        for name, row in zip(plan.row_names(puzzle), plan.rows_of(puzzle), strict=True)
    )
    ending = (
        f"The crime scene is the {view.verdict.scene}."
        if view.verdict
        else "Staged chips are listed in the message."
    )
    return clip(f"Floor plan. {' '.join(rows)} {ending}", _ALT_LIMIT)
