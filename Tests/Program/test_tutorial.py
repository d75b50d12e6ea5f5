"""The tutorial's steps, in order, in a shell."""

import os
import re
import subprocess

from locking import SECRET
from sites import PROGRAM, REPOSITORY, Site

DOWNLOADS = {
    "checking-1.csv": """Date,Description,Amount,Balance
03/01/2025,ACME PAYROLL,2000.00,2500.00
03/03/2025,SAFEWAY #1234,-90.00,2410.00
03/14/2025,CARD AUTOPAY 0314,-84.50,2325.50
""",
    "card-1.csv": """Date,Description,Debit,Credit
03/02/2025,SHELL OIL 5744,84.50,
03/09/2025,CVS PHARMACY 0412,12.00,
03/15/2025,PAYMENT THANK YOU,,84.50
""",
    "export.csv": """Date,Description,Original Description,Amount,Transaction Type,Category,\
Account Name,Labels,Notes
12/20/2024,Bakery,BAKERY 12,5.00,debit,Groceries,CHASE COLLEGE,,
3/02/2025,Shell,SHELL OIL 5744,84.50,debit,Gas & Fuel,CREDIT CARD,,
3/09/2025,CVS,CVS PHARMACY 0412,12.00,debit,Pharmacy,CREDIT CARD,,
""",
}


def test_the_steps_end_in_a_locked_site_with_the_right_total(tmp_path):
    home = Site(tmp_path)
    for name, text in DOWNLOADS.items():
        home.write(f"Downloads/{name}", text)
    script = ""
    tutorial = (REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8")
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```$", tutorial, re.MULTILINE | re.DOTALL):
        if language == "yaml":
            script += f"cat >>expense-site.yml <<END\n{text}END\n"
        elif " serve " not in text:
            script += text
    variables = {"HOME": str(tmp_path), "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=os.environ | SECRET | variables,
        stdin=subprocess.DEVNULL,
        check=True,
    )
    site = Site(tmp_path / "spending")
    assert site.query()["total"] == "191.50"
    assert "This page is locked" in site.read("public/index.html")
