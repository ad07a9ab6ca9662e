"""Writes the workbooks in this folder. README.md says what it needs."""

import shutil
import subprocess
import tempfile
from datetime import date, datetime
from pathlib import Path

import msoffcrypto.format.ooxml
import openpyxl
import xlsxwriter
import xlwt
from openpyxl.comments import Comment

HERE = Path(__file__).parent
SCRATCH = Path(tempfile.mkdtemp())


def workbook(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    return book


def through_libreoffice(book, name, *formats):
    """LibreOffice works out the formulas, and saves the workbook in its own way."""
    source = SCRATCH / f"{name}.xlsx"
    book.save(source)
    profile = f"-env:UserInstallation=file://{SCRATCH}/profile"
    for extension in formats:
        command = ["soffice", profile, "--headless", "--convert-to", extension, "--outdir", HERE, source]
        subprocess.run(command, check=True, capture_output=True)


def league():
    header = [None, "Date", "Team", "Bowler", "Avg", "Game\n1", "Game 2", "Game 3", "Series", "Notes"]
    rows = [
        [None, "Thursday league"],
        [],
        [],
        header,
        [None, datetime(2031, 3, 5, 19, 30), "Pin Pals", "Ann", "=457/3", 142, 181, 160, "=SUM(F5:H5)", "=1/0"],
        [None, None, None, "#1 Dad", 150, 150, "=170+1", 133, "=SUM(F6:H6)", "late,\nagain"],
        [None, None, "Gutter & Co", "Smith, Bo", 140, 140, "175", 120, "=F7+G7+H7"],
        [None, None, None, "Team: Zoë", 120, 99, 101, 130, "=SUM(F8:H8)"],
    ]
    rows += [[None] * 4 + [f"=AVERAGE(F{row}:H{row})", None, None, None, f"=SUM(F{row}:H{row})"] for row in (9, 10)]
    book = workbook(
        Rules=[["Fees are due on the first night."]],
        Best=[["Bowler", "Score"], ["Ann", 181]],
        Scores=rows,
        Last_year=[["Bowler", "Score"]] + [["Old Tom", 100 + game] for game in range(20)],
        Empty=[],
    )
    for cells in ["B1:J2", "B5:B8", "C5:C6", "C7:C8"]:
        book["Scores"].merge_cells(cells)
    book["Scores"]["D5"].comment = Comment("Captain", "Secretary")
    book["Last year"].sheet_state = "hidden"
    through_libreoffice(book, "league", "xlsx", "xls", "ods")


def errors():
    book = workbook(
        Scores=[
            ["Bowler", "Game 1", "Game 2"],
            ["Ann", 150, 160],
            [],
            ["Bo", "=NA()", 140],
            ["=1/0", 120, 130],
        ]
    )
    through_libreoffice(book, "errors", "xlsx", "xls", "ods")


def waiting():
    rows = [["Score", "Average", "Series"], [150, 150, "=A2"], [0], [None, "=VLOOKUP(A4,E1:F1,2,0)", "=SUM(A4)"]]
    through_libreoffice(workbook(Scores=rows), "waiting", "xlsx", "xls", "ods")


def spanish(name, first_week, weeks):
    book = xlsxwriter.Workbook(HERE / name)
    book.add_worksheet("Portada").write_column(0, 0, ["Liga de los jueves", "Temporada de invierno"])
    for week, scores in enumerate(weeks, first_week):
        sheet = book.add_worksheet(f"Jornada {week}")
        sheet.merge_range(0, 0, 0, 4, f"Resultados de la jornada {week}", book.add_format({"bold": True}))
        sheet.write_row(2, 0, ["Jugador", "Equipo", "Primera", "Segunda", "Tercera"])
        people = [("Begoña", "Rojo"), ("José", "Rojo"), ("Inés", "Azul"), ("Raúl", "Azul")]
        for row, (person, games) in enumerate(zip(people, scores), 3):
            sheet.write_row(row, 0, [*person, *games])
    fees = book.add_worksheet("Cuotas")
    for row, cells in enumerate([["Socio", "Pagado"], ["Begoña", 120], ["José", 120]]):
        fees.write_row(row, 0, cells)
    book.close()


def weeks():
    book = xlwt.Workbook()
    for name, rows in {
        "Week 1": [["Spring league"], ["Bowler", "Game 1", "Game 2"], ["Ann", 150, 160], ["Bo", 140, 130]],
        "Week 2": [["Spring league"], ["Bowler", "Game 1", "Game 2"], ["Ann", 170, 180], ["Bo", 120, 110]],
        "Week 3": [["Spring league"], ["Bowler", "Game 1", "Game 2"], ["Ann"], ["Bo"]],
    }.items():
        sheet = book.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, value in enumerate(cells):
                sheet.write(row, column, value)
    book.save(HERE / "weeks.xls")


def from_xlwt():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Scores")
    for row, cells in enumerate([["Bowler", "Game 1", "Game 2"], ["Ann", 150, xlwt.Formula("B2+10")]]):
        for column, value in enumerate(cells):
            sheet.write(row, column, value)
    book.save(HERE / "uncalculated.xls")


def blank():
    rows = [["Bowler", "Game 1", "Game 2", "Series"], ["Ann", 150, '=IF(B2>0,"",1)', "=SUM(B2:C2)"]]
    through_libreoffice(workbook(Scores=rows), "blank", "xlsx", "xls", "ods")


def from_openpyxl():
    header = ["Date", "Bowler", "Game 1", "Game 2"]
    book = workbook(Scores=[header, [date(2031, 3, 5), "Ann", 150, "=C2+10"]])
    book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    book.save(HERE / "uncalculated.xlsx")

    book = workbook(Scores=[["Bowler", "Score"], ["Ann", 150]])
    book.save(SCRATCH / "open.xlsx")
    with open(SCRATCH / "open.xlsx", "rb") as source, open(HERE / "locked.xlsx", "wb") as locked:
        msoffcrypto.format.ooxml.OOXMLFile(source).encrypt("strike", locked)

    book["Scores"]["IV60000"] = "stray"
    through_libreoffice(book, "vast", "xlsx", "xls", "ods")


league()
errors()
waiting()
spanish(
    "liga.xlsx",
    1,
    [
        [(150, 160, 170), (140, 141, 142), (180, 120, 133), (101, 155, 199)],
        [(151, 161, 171), (130, 131, 132), (190, 125, 138), (111, 145, 189)],
    ],
)
spanish("liga-siguiente.xlsx", 3, [[(200, 201, 202), (100, 110, 120), (135, 145, 155), (160, 161, 162)]])
weeks()
from_xlwt()
blank()
from_openpyxl()
shutil.rmtree(SCRATCH)
