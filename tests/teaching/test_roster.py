"""The class list, in the forms in which spreadsheets and schools' sites save it."""

import pytest

from gridwalk.teaching.grading.roster import read_roster
from gridwalk.text import UserError

NUMBERED = [("이서연", "20231002"), ("Kim Minsu", "00123")]
SHEETS = {
    "plain": "name,number\n이서연,20231002\nKim Minsu,00123\n",
    "no heading": "20231002,이서연\n00123,Kim Minsu",
    "title and serials": "2026 알고리즘 명단,,,\n\n번호,학과,학 번,성 명\n"
    "1,컴공,20231002,이서연\n,,,\n2,수학,00123,Kim Minsu\n합계,,,2\n",
    "semicolons": "sep=;\nStudent ID;Full name;Note\n20231002;이서연;a,b,c\n00123;Kim Minsu;\n",
    "tabs": "학번\t이름\n20231002\t 이서연\u3000\n00123\tKim Minsu\n",
    "kept as text": 'name,id\n이서연,20231002.0\nKim Minsu,"=""00123"""\n',
    "thousands": 'name,id\n이서연,"20,231,002"\nKim Minsu,00123\n',
    "two name columns": "Last name,First name,ID number,Email\n이서연,,20231002,a@b\n"
    "Kim,Minsu,00123,c@d\n",
    "canvas": "Student,ID,SIS User ID\n    Points Possible,,\n"
    "이서연,7,20231002\nKim Minsu,8,00123\n",
    "a heading for each section": "이름,학번\n이서연,20231002\n이름,학번\nKim Minsu,00123\n",
}


def people(path):
    return [(person.name, person.number) for person in read_roster(path)]


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_every_form_gives_the_same_people(write, sheet, encoding):
    content = SHEETS[sheet].replace("\n", "\r\n").encode(encoding)
    assert people(write("roster.csv", content)) == NUMBERED


@pytest.mark.parametrize("heading", ["", "이름\n", "sep=,\n"])
def test_names_alone_will_do(write, heading):
    roster = write("roster.csv", f'{heading}이서연\n\n"Kim, Minsu"\nstudent1\n')
    assert people(roster) == [("이서연", None), ("Kim, Minsu", None), ("student1", None)]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "lists nobody"),
        ("name,number\n", "lists nobody"),
        ("name\nkim\nlee\nkim\n", "lines 2 and 4 both have kim"),
        ("name,number\nkim,2.02E+11\n", "rounded a student number"),
        ("name,number\n,2023\n", "line 2 has a number, but no name"),
        ("name,number\nKim, Minsu,2023\n", "line 2 has more cells"),
        ("kim,maths\nlee,physics\n", "which column holds the names"),
        (b"PK\x03\x04 a workbook", "save it from the spreadsheet as CSV"),
    ],
)
def test_what_cannot_be_trusted_is_refused_with_its_cause(write, content, complaint):
    with pytest.raises(UserError, match=complaint):
        read_roster(write("roster.csv", content))
