import pytest

from fifteens_widget.engine import FifteensError
from fifteens_widget.printing.document import BODY, Document
from fifteens_widget.printing.group_sheet import group_sheet_pdf
from fifteens_widget.printing.home_report import home_reports_pdf
from fifteens_widget.teaching import SKILLS, SLIPS, make_task
from fifteens_widget.teaching.reports import Handed, pupil_report
from tests.harness import pseudo
from tests.printing.reading import assert_printable, texts_of
from tests.worked_class import ANSWERS, FORTNIGHT, check, questions


def report(name, answers):
    return pupil_report(Handed(1, name, answers), FORTNIGHT)


def test_each_pupil_has_one_page_with_only_their_own_work():
    long_ago = questions(-60, "spot-ten", "WWWWW")
    reports = [report(name, answers + long_ago) for name, answers in ANSWERS.items()]
    ada, ben, _, dee = texts_of(home_reports_pdf(reports, "Oak", FORTNIGHT))
    assert "Ada Report for home · Oak · 2020-03-02 – 2020-03-15 11/16 Right answers" in ada
    assert "Going well Find the hidden part Working on Balance both sides Solve a story" in ada
    assert "3. The pile · 1 of 2 before, 2 of 2 after" in ada
    assert "Sums to practise together 9 + 6 = 15 Slips Adds the numbers in sight" in ben
    assert "Ada" not in ben
    assert "0/0 Right answers" in dee


def test_the_fullest_page_fits_and_a_name_that_cannot_be_printed_is_left_blank():
    answers = check(0, "before", "W") + check(1, "after", "R")
    for number, skill in enumerate(SKILLS):
        slip = [*SLIPS][number % len(SLIPS)]
        answers += questions(0, skill, "WWWWW", [10, number], slip, question="Long words. " * 25)
    pdf = home_reports_pdf(
        [report("李明", answers)], "李", FORTNIGHT, paper="letter", lang=pseudo.TAG
    )
    assert len(texts_of(pdf)) == 1
    assert_printable(pdf, "letter")


@pytest.mark.slow
def test_a_groups_sheet_asks_again_what_it_got_wrong_and_names_nobody():
    def sheet(answers):
        members = [Handed(1, "Ada", answers)]
        return " ".join(texts_of(group_sheet_pdf(members, "balance", 1, FORTNIGHT.last)))

    source = make_task("balance", 1, 1, fact=(13, 12)).source
    aimed = sheet(questions(0, "balance", "W", slip="equals-as-answer", source=source))
    assert "13 + 12" in aimed
    assert "13 + 12" not in sheet([])
    assert "Ada" not in aimed
    with pytest.raises(FifteensError):
        group_sheet_pdf([], "balance", 1, FORTNIGHT.last)


def test_a_vowel_mark_does_not_part_an_arabic_word():
    sheet = Document((210, 297), "Sheet", "ar")
    sheet.new_page()
    assert sheet.width_of("مُحَمَّد", BODY) == pytest.approx(sheet.width_of("محمد", BODY))
