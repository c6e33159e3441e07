"""Makes a thermo Sudoku with libgridpress, prints a first hint, and draws it as thermo.svg."""
from ctypes import (CDLL, CFUNCTYPE, Structure, byref, c_bool, c_char_p, c_double, c_int, c_uint32,
                    c_uint64, c_void_p, create_string_buffer)

STEP_REASON = 2
DRAW_RULES = 4

library = CDLL("libgridpress.so.1")
library.gridpress_steps_text.restype = c_char_p
library.gridpress_drawing_svg.restype = c_char_p


class Request(Structure):
    _fields_ = [("target", c_char_p), ("count", c_uint64), ("seed", c_uint64), ("threads", c_int),
                ("effort", c_uint32)]


def call(function, *arguments):
    error = create_string_buffer(1024)
    if function(*arguments, error) != 0:
        raise RuntimeError(error.value.decode())


puzzles = []


@CFUNCTYPE(c_bool, c_char_p, c_char_p, c_void_p)
def receive(puzzle, _solution, _context):
    puzzles.append(puzzle)
    return True


call(library.gridpress_generate, byref(Request(b"thermo/medium", count=1, seed=1)), receive, None)

steps = c_void_p()
call(library.gridpress_hint, puzzles[0], None, b"en", byref(steps))
for index in range(library.gridpress_steps_count(steps)):
    print(library.gridpress_steps_text(steps, index, STEP_REASON).decode())
library.gridpress_steps_free(steps)

drawing = c_void_p()
call(library.gridpress_draw, puzzles[0], c_double(100), DRAW_RULES, b"en", byref(drawing))
with open("thermo.svg", "wb") as file:
    file.write(library.gridpress_drawing_svg(drawing))
library.gridpress_drawing_free(drawing)
