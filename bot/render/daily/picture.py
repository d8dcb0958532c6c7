"""The floor plan as a picture, at about twice a phone's size: encoding costs by the pixel."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.daily.views import BoardView
from bot.render.daily import plan, sprites
from bot.render.daily.sprites import Chip, State
from bot.render.page import Picture
from bot.render.text import clip, listing

_WIDTH, _WALL, _GAP = 582, 6, 3
_ROOF, _NAMEPLATE, _SLOT = 32, 31, 42
_ROOM_HEIGHT = _NAMEPLATE + 2 * _SLOT + 3 * _GAP
_ALT_LIMIT = 1024


def floor_plan(view: BoardView) -> Picture:
    puzzle = view.file.puzzle
    image = _empty_house(puzzle.rows, puzzle.cols).copy()
    title = view.file.house + ("" if view.verdict else f": who killed {view.file.victim}?")
    image.paste(sprites.roof(title, (_WIDTH, _ROOF)))
    pinned = () if view.verdict else plan.pinned_names(puzzle, view.board)
    width = _room_width(puzzle.cols)
    for index, room in enumerate(puzzle.rooms):
        left, top = _corner(index, puzzle.cols)
        is_scene = view.verdict is not None and view.verdict.scene == room
        name = sprites.nameplate(
            room, view.file.emoji[room], (width, _NAMEPLATE), room in pinned, is_scene
        )
        image.paste(name, (left, top))
        top += _NAMEPLATE + _GAP
        for is_suspect in (True, False):
            chips = _chips_in(view, room, is_suspect, pinned)
            _fill_slot(image, chips, is_suspect, left + _GAP, top, width - 2 * _GAP)
            top += _SLOT + _GAP
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return Picture(png.getvalue(), _alt_text(view))


def _room_width(columns: int) -> int:
    return (_WIDTH - _WALL) // columns - _WALL


def _corner(index: int, columns: int) -> tuple[int, int]:
    row, column = divmod(index, columns)
    return _WALL + column * (_room_width(columns) + _WALL), _ROOF + row * (_ROOM_HEIGHT + _WALL)


@lru_cache(maxsize=8)
def _empty_house(rows: int, columns: int) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _ROOF + rows * (_ROOM_HEIGHT + _WALL)), sprites.TIMBER)
    draw, width = ImageDraw.Draw(image), _room_width(columns)
    for index in range(rows * columns):
        left, top = _corner(index, columns)
        draw.rectangle((left, top, left + width - 1, top + _ROOM_HEIGHT - 1), sprites.FLOOR)
    return sprites.in_palette(image)


def _chips_in(view: BoardView, room: str, is_suspect: bool, pinned: tuple[str, ...]) -> list[Chip]:
    """What a slot shows. Only the chosen chip's crosses are drawn, or they would bury the rest."""
    file, board = view.file, view.board
    names = file.puzzle.suspects if is_suspect else file.puzzle.evidence
    if holder := board.holder(names, room):
        states = {holder: State.LOCKED}
    else:
        states = {name: State.STAGED for name in names if (name, room) in board.staged}
        if board.chosen in names and plan.is_ruled_out(board, board.chosen, room):
            states[board.chosen] = State.RULED_OUT
    return [
        Chip(name, file.emoji[name], is_suspect, state, name == board.chosen, name in pinned)
        for name, state in states.items()
    ]


def _fill_slot(
    image: Image.Image, chips: list[Chip], is_suspect: bool, left: int, top: int, width: int
) -> None:
    if not chips:
        image.paste(sprites.empty_slot(is_suspect, (width, _SLOT)), (left, top))
    elif len(chips) == 1 and chips[0].state is not State.RULED_OUT:
        image.paste(sprites.plate(chips[0], (width, _SLOT)), (left, top))
    else:
        side = max(_SLOT // 2, min(_SLOT, width // len(chips)))
        across = min(len(chips), width // side)
        left += (width - across * side) // 2
        top += (_SLOT - side) // 2 if across == len(chips) else 0
        for index, chip in enumerate(chips):
            row, column = divmod(index, across)
            image.paste(sprites.token(chip, side), (left + column * side, top + row * side))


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
        else "The chip menu lists each chip’s marks."
    )
    return clip(f"Floor plan. {' '.join(rows)} {ending}", _ALT_LIMIT)
