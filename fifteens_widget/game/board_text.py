"""A position as plain text, for a terminal."""

from itertools import zip_longest

from ..engine import Card, Columns, Grid, Position, why_stuck

_CELL = 4


def position_text(position: Position) -> str:
    lines = [*_board_lines(position), _off_board_line(position)]
    if position.is_won:
        lines.append("Won!")
    elif fault := why_stuck(position):
        lines.append(f"Stuck. {fault.text}")
    return "\n".join(line.rstrip() for line in lines if line.strip())


def _row(cards: tuple[Card | None, ...], gap: str = "--") -> str:
    return "".join(str(card or gap).ljust(_CELL) for card in cards)


def _board_lines(position: Position) -> list[str]:
    layout, board = position.rules.layout, position.board
    if isinstance(layout, Grid):
        return [
            _row(board[at : at + layout.columns]) for at in range(0, len(board), layout.columns)
        ]
    if isinstance(layout, Columns):
        return [_row(cards, gap="") for cards in zip_longest(*position.stacks)]
    return [
        " " * (_CELL // 2 * (layout.rows - 1 - row))
        + _row(board[row * (row + 1) // 2 :][: row + 1])
        for row in range(layout.rows)
    ]


def _off_board_line(position: Position) -> str:
    rules, parts = position.rules, []
    if rules.pile:
        parts.append(f"Pile: {' '.join(map(str, position.pile)) or 'empty'}")
    if not isinstance(rules.layout, Columns):
        top = f" ({position.talon_top} on top)" if position.talon_top else ""
        parts.append(f"Talon: {len(position.talon)}{top}{' (waiting)' * position.talon_waits}")
    if rules.passes:
        parts.append(f"Waste: {position.waste[-1] if position.waste else 'empty'}")
    return "   ".join(parts)
