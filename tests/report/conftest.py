import shutil

import pytest

import lowcoref

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="session")
def tab(browser):
    return browser.new_page(offline=True)


@pytest.fixture
def opened(tab, tmp_path):
    """Write a report and open it. It must raise no error and ask for nothing but itself."""
    path, faults = tmp_path / "report.html", []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda asked: asked.url.startswith(path.as_uri()) or faults.append(asked.url),
    }

    def open_report(key=None, responses=None, width=2000):
        if key is not None:
            lowcoref.write_report(key, responses, output=path, language="prs")
        tab.set_viewport_size({"width": width, "height": 700})
        tab.goto(path.as_uri())
        return tab

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield open_report
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert faults == []
