import io
import random
import zipfile
from contextlib import closing

import openpyxl
import pytest

from fifteens_widget.classroom.records.register import Records
from fifteens_widget.classroom.roster.naming import entries
from fifteens_widget.classroom.roster.reading import Person, read_list
from fifteens_widget.cli import main
from fifteens_widget.engine import FifteensError
from tests.harness import ROOT

PEOPLE = [("Zoë", "Adler"), ("Sam", "Khan"), ("Sam", "King"), ("Sam", "O'Neil"), ("Li", "Wei")]
NAMES = ["Zoë", "Sam Kh", "Sam Ki", "Sam O", "Li"]


def listed(heading, row, people=PEOPLE):
    rows = [
        row.format(first=first, last=last, LAST=last.upper(), n=n + 1)
        for n, (first, last) in enumerate(people)
    ]
    return "\n".join([heading, *rows])


def names_in(source, pupils=(), **options):
    return [each.name for each in entries(read_list(source, **options).people, [*pupils])]


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("First name,Last name", "{first},{last}"),
        (
            "Oak School, Year 3\n\nUPN;Legal Surname;Legal Forename;DOB",
            "A{n};{last};{first};1/2/19\n",
        ),
        ("Pupils\nNo\tName\tGender", "{n}\t{last}, {first}\tF"),
        ("sep=|\nstudent_id|LastName|FirstName", "{n}|{last}|{first}"),
        ("Parent first name,Student Name,Teacher name", 'Pat,"{last}, {first}",Mr Lee'),
        ("Name", "{last}, {first}"),
        ("Pupil,Name", "{n},{first} {last}"),
        ("Nom;Prénom;Classe", "{LAST};{first};CE1"),
        ("Apellidos;Nombre", "{last};{first}"),
        ("Élève", "{LAST} {first}"),
        ("Nom et prénom", "{last} {first}"),
        ("№,Прізвище,Ім’я", "{n},{last},{first}"),
        ("اسم العائلة،الاسم الأول", "{last}،{first}"),
        ("Surname      First name", "{last}      {first}"),
        ("", "{first} {last}"),
        ("Year 3 Oak", "{n}. {first} {last}"),
        ("", "{last}, {first}"),
        ("Oak 2026", "{n}\t{first}\t{last}\tFemale"),
    ],
)
def test_a_list_as_a_school_exports_it(heading, row):
    assert names_in(listed(heading, row)) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_windows_saves_it(encoding):
    text = listed("Forename,Surname", "{first},{last}").replace("\n", "\r\n")
    assert names_in(text.encode(encoding)) == NAMES


def test_excel_files_old_and_new():
    rows = [
        ["Year 3"],
        [],
        [None, "Surname", "Forename", "Age"],
        *([1, b, a, 7] for a, b in PEOPLE),
    ]
    assert names_in(workbook([["Read me"]], rows)) == NAMES
    assert names_in((ROOT / "tests/classroom/class-list.xls").read_bytes()) == NAMES


def test_what_teachers_type():
    assert names_in("Ada, Ben, Cy") == names_in(" Ada\n\n- Ben.\nCy,\n") == ["Ada", "Ben", "Cy"]
    assert names_in(listed("", "{last} {first}"), swapped=True) == NAMES
    assert names_in("ПІБ\nКоваль Олена Іванівна") == ["Олена"]  # noqa: RUF001
    assert names_in("Forename,Known as\nBenjamin,Ben\nADA,") == ["Ben", "Ada"]


def test_rows_that_are_nobody_are_left_out_and_reported():
    found = read_list(listed("First,Last,Age", "{first},{last},7") + "\nTotal,,5\n5 on roll")
    assert (len(found.people), found.skipped) == (5, ["Total", "5 on roll"])


def test_a_title_above_two_columns_with_no_headings_is_left_out():
    found = read_list(listed("Mrs Patel,", "{first},{last}") + "\nCher")
    assert (len(found.people), found.skipped) == (6, ["Mrs Patel"])


@pytest.mark.parametrize("blank", ["-", "N/A", "None"])
def test_a_filler_is_no_preferred_name(blank):
    assert names_in(listed("Forename,Surname,Known as", "{first},{last}," + blank)) == NAMES


def test_a_note_in_brackets_is_never_kept():
    assert names_in(listed("", "{first} {last} (SEN)")) == NAMES
    assert names_in(listed("First,Last", "{first} (EAL),{last}")) == NAMES


def test_an_arabic_first_name_of_two_words_stays_whole():
    assert names_in("عبد الله خان\nعبد الرحمن علي") == ["عبد الله", "عبد الرحمن"]


def test_a_name_that_the_terminal_cannot_show(tmp_path, monkeypatch):
    (tmp_path / "list.txt").write_text("Zoë", "utf-8")
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["roster", "--dry-run", str(tmp_path / "list.txt")]) == 0
    out.seek(0)
    assert out.read() == "Zo\\xeb\n"


def test_a_second_list_adds_only_those_who_are_new():
    people = [Person(*each) for each in [*PEOPLE, ("Sam", "Kirk"), ("Ada", "Byron")]]
    found = entries(people, ["zoe", "Sam Kh", "Sam O", "Ada C"])
    assert [known for _, known in found] == ["zoe", "Sam Kh", None, "Sam O", None, None, None]
    assert [name for name, known in found if not known] == ["Sam Kin", "Li", "Sam Kir", "Ada B"]
    assert [each.known_as for each in entries(people[1:3], ["Sam"])] == [None, None]


def test_any_list_read_twice_adds_nobody_the_second_time(records):
    rng = random.Random(1)
    surnames = ["", "K", "Khan", "Khanna", "King", "de la Cruz", "Wolfeschlegelsteinhausen"]
    for attempt in range(25):
        firsts = rng.choices(["Sam", "sam", "Mary Jane", "Mary", "A" * 20], k=6)
        people = [Person(first, rng.choice(surnames)) for first in firsts]
        group = records.add_class(f"Class {attempt}")
        added = records.add_pupils(group, [each.name for each in entries(people, [])])
        assert all(each.known_as for each in entries(people, [each.name for each in added])), people


def packed(size):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet", bytes(size))
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "No names"),
        (lambda: b"First name,Last name\n", "No names"),
        (lambda: b"1,2\n3,4", "No names"),
        (lambda: b"%PDF-1.7\nAda", "cannot be read"),
        (lambda: b"\x89PNG\0\0", "cannot be read"),
        (lambda: workbook([["Ada"]])[:-40], "cannot be read"),
        (lambda: b"Ada\n" * 3001, "3,000 rows"),
        (lambda: b"A" * 2_000_001, "2 MB"),
        (lambda: packed(21_000_000), "2 MB"),
    ],
)
def test_what_is_no_class_list_is_refused(make, words):
    with pytest.raises(FifteensError, match=words):
        read_list(make())


def test_the_command_prints_each_pupil_and_stores_nothing_else(tmp_path, capsys):
    file, path = tmp_path / "list.csv", tmp_path / "records" / "r.sqlite"
    file.write_text(listed("First name,Surname,Allergy", "{first},{last},peanuts"), "utf-8")
    command = ["roster", str(file), "--name", "Oak", "--records", str(path)]
    for more, news in [(["--dry-run"], ""), ([], "Added 5 to a new class"), ([], "Added 0 to Oak")]:
        assert main([*command, *more]) == 0
        printed = capsys.readouterr()
        assert (printed.out.splitlines(), path.exists()) == (NAMES, not more)
        assert news in printed.err
    with closing(Records(path)) as records:
        assert [pupil.name for pupil in records.pupils(records.open_class())] == NAMES
    assert not any(word in path.read_bytes() for word in (b"peanuts", b"Adler", b"Khan"))
    assert main(["roster", str(tmp_path / "none.csv")]) == 1
