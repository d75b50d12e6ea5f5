"""An encrypted site's passphrase, and what a reader does with it."""

from playwright.sync_api import expect

PASSPHRASE = "plum anchor violet café mosaic"
SECRET = {"EXPENSE_SITE_PASSPHRASE": PASSPHRASE}


def submit(page, passphrase=PASSPHRASE):
    page.get_by_label("Passphrase").fill(passphrase)
    page.keyboard.press("Enter")


def unlock(page, remember=False):
    page.get_by_label("Remember on this device").set_checked(remember)
    submit(page)
    expect_open(page)


def lock_button(page):
    return page.get_by_role("button", name="Lock", exact=True)


def expect_open(page):
    expect(lock_button(page)).to_be_visible()


def expect_locked(page):
    """The form takes the focus once the page has found no kept key."""
    expect(page.get_by_label("Passphrase")).to_be_focused()
