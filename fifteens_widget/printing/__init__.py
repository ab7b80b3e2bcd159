"""Worksheets, cut-out cards and a desk mat, as PDF. docs/printables.md describes them."""

from ..teaching import LEVELS
from .cutouts import cards_pdf
from .mat import mat_pdf
from .options import PAPERS, SHEET_LESSONS
from .worksheet import worksheet_pdf

__all__ = ["LEVELS", "PAPERS", "SHEET_LESSONS", "cards_pdf", "mat_pdf", "worksheet_pdf"]
