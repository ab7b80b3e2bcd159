"""The canvas painter and the SVG writer read the same art, and must draw the same picture."""

from importlib.resources import files

import pytest
from PIL import Image

from fifteens_widget.engine import Card, as_numerals
from fifteens_widget.frontend import bundle
from fifteens_widget.pictures import back_svg, card_svg

PACKAGE = files("fifteens_widget")

SHARE_OF_PIXELS_THAT_DIFFER = """async ([painter, width, pictures]) => {
  const url = (text, type) => URL.createObjectURL(new Blob([text], { type }));
  const painting = await import(url(painter, "text/javascript"));
  const { paintCard, paintBack, CARD_RATIO } = painting.default;
  const pixels = (draw) => {
    const canvas = new OffscreenCanvas(width * 2, width * 2 * CARD_RATIO);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(2, 2);
    draw(context);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const shares = [];
  for (const [card, style, svg] of pictures) {
    const image = new Image();
    image.src = url(svg, "image/svg+xml");
    await image.decode();
    const written = pixels((context) => context.drawImage(image, 0, 0));
    const painted = pixels((c) => (card ? paintCard(c, card, width, style) : paintBack(c, width)));
    const differing = painted.filter((level, i) => Math.abs(level - written[i]) > 80);
    shares.push(differing.length / painted.length);
  }
  return shares;
}"""


def painter_with_its_art():
    """The joined module, giving all its exports as its default one."""
    return bundle.script("table/card-art.js").removesuffix(".default;\n")


def test_canvas_and_svg_agree_on_every_card(page):
    deck = [Card(rank, suit) for suit in "CDHS" for rank in range(1, 14)]
    deck += [Card(rank, "H") for rank in as_numerals(range(11, 21))]
    styles = [(45, "classic", True), (70, "classic", False), (70, "numerals", True)]
    for width, face, four in styles:
        pictures = [
            [
                {"rank": card.rank, "suit": card.suit, "isNumeral": not card.is_court},
                {"face": face, "fourColour": four},
                card_svg(card, face=face, four_colour=four, width=width),
            ]
            for card in deck
        ]
        pictures.append([None, None, back_svg(width=width)])
        arguments = [painter_with_its_art(), width, pictures]
        assert max(page.evaluate(SHARE_OF_PIXELS_THAT_DIFFER, arguments)) < 0.001


@pytest.mark.parametrize("size", [192, 512])
def test_the_icon_fills_its_square_and_survives_a_round_mask(size):
    with (PACKAGE / f"pictures/icon-{size}.png").open("rb") as file:
        icon = Image.open(file).convert("RGBA")
    assert icon.size == (size, size)
    centre, safe_radius = size / 2, size * 0.4
    outside = {
        icon.getpixel((x, y))
        for x in range(0, size, 2)
        for y in range(0, size, 2)
        if (x - centre) ** 2 + (y - centre) ** 2 > safe_radius**2
    }
    assert outside == {(0x0F, 0x5C, 0x4D, 255)}
