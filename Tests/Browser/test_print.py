"""What reaches the paper."""

import re
import subprocess

import pytest
from sites import Row, report


def printed(page):
    """The text of each sheet."""
    command = ["pdftotext", "-layout", "-", "-"]
    result = subprocess.run(command, input=page.pdf(), capture_output=True, check=True)
    return result.stdout.decode().split("\f")[:-1]


def test_print_has_every_row_under_repeated_heads_and_states_the_filter(make_site, visit):
    rows = [Row(name=f"Shop{index}", amount=index, notes="memo") for index in range(1, 321)]
    site = make_site(rows, report=report("summary", "expenses")).build()
    sheets = printed(visit(site.url("report.html#min=21"), color_scheme="dark"))
    text = "".join(sheets)
    numbers = re.findall(r"Shop(\d+) +Food +memo +\$\1\.00", text)
    assert numbers == [str(number) for number in range(320, 20, -1)]
    assert len(sheets) > 1
    assert all(re.search("Date.*Name.*Category.*Notes.*Amount", sheet) for sheet in sheets)
    assert "at least 21" in sheets[0]
    assert re.findall("Search|Clear|Download|Show more|More filters", text) == []


@pytest.mark.parametrize("month_count", [5, 7, 9, 30])
def test_print_has_every_column_of_a_pivot(make_site, visit, month_count):
    months = [f"{year}-{month:02}" for year in (2022, 2023, 2024) for month in range(1, 13)]
    rows = [Row(f"{month}-01", 111_000 + index) for index, month in enumerate(months[:month_count])]
    site = make_site(rows, report=report("table\nby: category\ncolumns: month")).build()
    text = "".join(printed(visit(site.url())))
    amounts = [row.amount for row in rows]
    assert [amount for amount in [*amounts, sum(amounts)] if f"${amount:,}.00" not in text] == []
