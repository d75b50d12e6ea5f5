"""What reaches the paper."""

import re
import subprocess

from sites import report, row


def printed(page):
    """The text of each sheet."""
    result = subprocess.run(["pdftotext", "-layout", "-", "-"], input=page.pdf(), capture_output=True, check=True)
    return result.stdout.decode().split("\f")[:-1]


def test_print_has_every_row_under_repeated_heads_and_states_the_filter(make_site, visit):
    rows = [row(name=f"Shop{index}", amount=index, notes="memo") for index in range(1, 321)]
    site = make_site(rows, report=report("summary", "expenses")).build()
    sheets = printed(visit(site.url("report.html#min=21"), color_scheme="dark"))
    text = "".join(sheets)
    assert re.findall(r"Shop(\d+) +Food +memo +\$\1\.00", text) == [str(index) for index in range(320, 20, -1)]
    assert all(re.search("Date.*Name.*Category.*Notes.*Amount", sheet) for sheet in sheets)
    assert "at least 21" in sheets[0]
    assert re.findall("Search|Clear|Download|Show more|More filters", text) == []


def test_print_has_every_column_of_a_pivot(make_site, visit):
    for months in (5, 7, 9, 30):
        rows = [row(f"{2022 + index // 12}-{index % 12 + 1:02}-01", 111000 + index) for index in range(months)]
        site = make_site(rows, report=report("table\nby: category\ncolumns: month")).build()
        text = "".join(printed(visit(site.url())))
        assert [index for index in range(months) if f"$111,{index:03}.00" not in text] == []
        assert f"${sum(own[1] for own in rows):,}.00" in text
