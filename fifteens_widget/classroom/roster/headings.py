"""Which columns of a class list hold names, by their headings."""

import re
from enum import Enum, auto

from fifteens_widget.classroom.records.names import folded


class Part(Enum):
    """What a column holds."""

    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    WHOLE = auto()
    SURNAME_THEN_FIRST = auto()


def _words(text: str) -> set[str]:
    return {*map(folded, text.split())}


_PUPIL = _words(
    "pupil pupils student students child children learner learners élève élèves alumno alumna "
    "alumnos estudiante estudiantes учень учня учні الطالب الطالبة التلميذ"
)
_FILLERS = _words("s a of the and legal de du del l y et та")
_PREFERRED = _words(
    "preferred preferredname preferredfirstname preferredforename knownas chosenname nickname "
    "prénomusuel prénomdusage"
)
_FIRST = _words(
    "first firstname firstnames fname forename forenames given givenname givennames christianname "
    "prénom prénoms primernombre vorname імя имя الاسمالأول"
)
_SURNAME = _words(
    "last lastname lname surname familyname preferredsurname preferredlastname nomfamille apellido "
    "apellidos primerapellido apellidopaterno nachname прізвище фамилия اللقب "
    "اسمالعائلة الاسمالأخير"
)
_WHOLE = _words(
    "name names fullname displayname nom nomcomplet nombre nombres nombrecompleto اسم الاسم "
    "الاسمالكامل"
)
_PARTS = {
    **{first + last: Part.WHOLE for first in _FIRST | _WHOLE for last in _SURNAME | {"nom"}},
    **{
        f"{start}{last}{first}": Part.SURNAME_THEN_FIRST
        for start in ("", "name")
        for last in _SURNAME | {"nom"}
        for first in _FIRST | _WHOLE
    },
    **dict.fromkeys(_words("ПІБ ФИО"), Part.SURNAME_THEN_FIRST),
    **dict.fromkeys(_WHOLE, Part.WHOLE),
    **dict.fromkeys(_PREFERRED, Part.PREFERRED),
    **dict.fromkeys(_FIRST, Part.FIRST),
    **dict.fromkeys(_SURNAME, Part.SURNAME),
}


def name_columns(row: list[str]) -> dict[Part, int]:
    """Empty unless this is a row of headings. "Parent's first name" is no name of ours."""
    columns: dict[Part, int] = {}
    for exactly in (True, False):  # "Pupil" may head her number, if another column is "Name".
        for place, heading in enumerate(row):
            if part := _part(heading, exactly):
                columns.setdefault(part, place)
        if columns:
            break
    return columns


def _part(heading: str, exactly: bool) -> Part | None:
    if len(heading) > 60:
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading.replace("\u02bc", "'"))
    words = [*map(folded, re.findall(r"[^\W_]+", spaced))]
    rest = "".join(word for word in words if word not in _PUPIL | _FILLERS)
    if exactly:
        return _PARTS.get(rest)
    return Part.WHOLE if not rest and _PUPIL & {*words} and "#" not in heading else None
