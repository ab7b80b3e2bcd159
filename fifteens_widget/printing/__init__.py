"""Worksheets, cut-out cards and a desk mat, as PDF. docs/printables.md describes them."""

from ..teaching import LEVELS
from .cutouts import cards_pdf
from .desk_mat import mat_pdf
from .lesson_sheet import worksheet_pdf
from .options import PAPERS, SHEET_LESSONS

__all__ = ["LEVELS", "PAPERS", "SHEET_LESSONS", "cards_pdf", "mat_pdf", "worksheet_pdf"]
