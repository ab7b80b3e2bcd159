"""A PDF as a printer sees it."""

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from fifteens_widget.printing import PAPERS

POINTS_PER_MM = 72 / 25.4
UNPRINTABLE_EDGE = 6.4


def texts_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def assert_printable(pdf, paper):
    """Each page is the paper's size, has no colour, and keeps its ink off the edges."""
    for page in pypdfium2.PdfDocument(pdf):
        size = [side / POINTS_PER_MM for side in page.get_size()]
        assert size == pytest.approx(PAPERS[paper], abs=0.1)
        picture = page.render(scale=2 / POINTS_PER_MM).to_pil().convert("RGB")
        red, green, blue = picture.split()
        assert not ImageChops.difference(red, green).getbbox()
        assert not ImageChops.difference(red, blue).getbbox()
        left, top, right, bottom = (pixels / 2 for pixels in ImageOps.invert(red).getbbox())
        assert min(left, top, size[0] - right, size[1] - bottom) > UNPRINTABLE_EDGE
