"""The filter, drill-down and unlocking in the Firefox and WebKit of the system."""

import os
import shutil
import subprocess
from decimal import Decimal

import pytest
from locking import PASSPHRASE, SECRET
from reading import money
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from sites import REPOSITORY, Row, report

GECKODRIVER = REPOSITORY / ".build/tools/firefox/bin/geckodriver"
pytestmark = pytest.mark.skipif(
    not GECKODRIVER.exists(), reason="`make test-browser` installs these on Debian, with micromamba"
)


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(str(GECKODRIVER))
    return webdriver.Firefox(options, service)


def webkit(request):
    """It has no headless mode, so it gets a screen that nobody sees."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    request.addfinalizer(screen.terminate)
    variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    driver = request.param(request)
    driver.set_window_rect(0, 0, 1280, 900)
    yield driver
    driver.quit()


def wait(driver, condition):
    stale = [StaleElementReferenceException]
    return WebDriverWait(driver, 20, 0.05, stale).until(lambda _: condition())


def find(driver, selector):
    return wait(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def expect_total(driver, amount):
    wait(driver, lambda: money(find(driver, ".is-ready .summary .total").text) == Decimal(amount))
    assert money(find(driver, "[data-rows-count]").text.split(" · ")[1]) == Decimal(amount)


def test_the_filter(driver, demo, address):
    driver.get(address(demo, "expenses.html"))
    find(driver, ".is-ready [type=search]").send_keys("müller")
    found = "name CONTAINS[cd] 'muller'"
    expect_total(driver, demo.query(found)["total"])
    find(driver, "[data-chip=period] summary").click()
    find(driver, "[data-from='2024-01-01']").click()
    expect_total(
        driver, demo.query(f"{found} AND date BETWEEN {{'2024-01-01', '2024-12-31'}}")["total"]
    )
    find(driver, "[type=reset]").click()
    find(driver, "[data-facet=account] summary").click()
    find(driver, "[data-facet=account] input").click()
    expect_total(driver, demo.query("account == 'Card'")["total"])


def test_drill_down(driver, demo, address):
    driver.get(address(demo, "index.html"))
    figure = money(find(driver, ".bars li:nth-child(2) .bar-value").text)
    find(driver, ".bars li:nth-child(2) a").click()
    expect_total(driver, figure)
    payee = find(driver, ".groups tbody tr:nth-child(2) [data-measure=total] button")
    figure = money(payee.text)
    payee.click()
    expect_total(driver, figure)


def test_unlocking(driver, make_site, address):
    rows = [Row(amount=3, name="Bakery"), Row(amount=4, name="Dairy")]
    site = make_site(rows, "publish: {encrypt: true}", report=report("summary", "expenses"))
    driver.get(address(site.build(env=SECRET)))
    wait(driver, lambda: driver.switch_to.active_element.get_attribute("type") == "password")
    find(driver, "[type=password]").send_keys(PASSPHRASE, Keys.ENTER)
    expect_total(driver, 7)
    find(driver, "[type=search]").send_keys("dairy")
    expect_total(driver, 4)
