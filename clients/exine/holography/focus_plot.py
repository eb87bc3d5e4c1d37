"""A plot of the focus curve. It is drawn with OpenCV, which the bare client already has."""

import cv2
import numpy as np

from exine.arrays import Pixels
from exine.holography.remote import Reconstruction

_WIDTH, _HEIGHT, _MARGIN = 800, 420, 56
_INK, _CURVE, _CHOSEN = (40, 40, 40), (0, 114, 178), (213, 94, 0)


def focus_plot(done: Reconstruction) -> Pixels:
    plot = np.full((_HEIGHT, _WIDTH, 3), 255, np.uint8)
    top, bottom = _MARGIN, _HEIGHT - _MARGIN

    def write(text: str, middle: int, y: int, colour: tuple[int, ...] = _INK) -> None:
        length = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.5, 1)[0][0]
        cv2.putText(plot, text, (middle - length // 2, y), 0, 0.5, colour, 1, cv2.LINE_AA)

    if not done.focus.tried_um:
        write(f"The instrument fixes the distance at {done.distance_um:g} um", _WIDTH // 2, 200)
        return plot
    logs, score = np.log(done.focus.tried_um), np.array(done.focus.score)

    def x_of(distance_um: float) -> int:
        return round(np.interp(np.log(distance_um), logs[[0, -1]], [_MARGIN, _WIDTH - _MARGIN]))

    near, far = done.instrument.distance_um
    cv2.rectangle(plot, (_MARGIN, top), (_WIDTH - _MARGIN, bottom), (232, 232, 232), -1)
    cv2.rectangle(plot, (x_of(near), top), (x_of(far), bottom), (255, 255, 255), -1)
    cv2.rectangle(plot, (_MARGIN, top), (_WIDTH - _MARGIN, bottom), _INK)
    for tick in {float(f"{value:.3g}") for value in np.geomspace(near, far, 7)}:
        cv2.line(plot, (x_of(tick), bottom), (x_of(tick), bottom + 5), _INK)
        write(f"{tick:g}", x_of(tick), bottom + 20)
    write("Distance (um). Grey is beyond the instrument's range", _WIDTH // 2, bottom + 44)
    write(
        "Focus score. Clear grains peak at their focal spots, short of the sample", _WIDTH // 2, 22
    )
    heights = np.interp(score, [score.min(), score.max()], [bottom - 10, top + 10])
    points = np.column_stack([list(map(x_of, done.focus.tried_um)), heights]).astype(np.int32)
    cv2.polylines(plot, [points], False, _CURVE, 2, cv2.LINE_AA)
    chosen = x_of(done.distance_um)
    cv2.line(plot, (chosen, top), (chosen, bottom), _CHOSEN, 2)
    write(f"{done.distance_um:.0f} um{' (doubtful)' * bool(done.doubt)}", chosen, top - 8, _CHOSEN)
    return plot
