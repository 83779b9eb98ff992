"""Headless Chromium. Tests get it as the fixture `browser`, with a tab of their own."""

import json
import os
import shutil
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

from doors import HOST, PATIENCE, wait_until

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-dev-shm-usage", "--mute-audio", "--lang=en", "--force-prefers-reduced-motion",
         f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"]

# The page's module is loaded already, so this finds the very terminal that it made.
WITH_TERMINAL = """const done = arguments[0];
import(document.querySelector("script").src).then(({screen: {terminal}}) => done(%s));"""
ROWS = """Array.from({length: terminal.rows}, (_, y) =>
    terminal.buffer.active.getLine(terminal.buffer.active.baseY + y).translateToString())"""


def start_chromium(profile, *flags):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in (*FLAGS, *as_root, *flags, f"--user-data-dir={profile}"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    driver.set_script_timeout(PATIENCE)
    return driver


class Browser:
    """One tab. Leaving it checks that no script failed, and that no other host was asked."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        self.origins = set()

    def __enter__(self):
        self.home = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.asked(), self.driver.get_log("browser")
        return self.window(900, 560)

    def __exit__(self, failure, *_):
        try:
            if failure is None:
                assert {urlsplit(url).netloc for url in self.asked()} <= self.origins
                assert [entry["message"] for entry in self.driver.get_log("browser")
                        if entry["level"] == "SEVERE" and entry["source"] != "network"] == []
        finally:
            self.driver.close()
            self.driver.switch_to.window(self.home)

    def asked(self):
        events = (json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance"))
        urls = (event["params"].get("request", event["params"])["url"] for event in events
                if event["method"] in ("Network.requestWillBeSent", "Network.webSocketCreated"))
        return [url for url in urls if url.startswith(("http", "ws"))]

    def window(self, width, height, is_phone=False):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "mobile": is_phone,
            "deviceScaleFactor": 2 if is_phone else 1})
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone})
        return self

    def open(self, game, path="/", port=None):
        origin = f"{HOST}:{port or game.ports['web']}"
        self.origins.add(origin)
        self.driver.get(f"http://{origin}{path}")
        return self

    def find(self, selector):
        return wait_until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), selector)[0]

    def page_text(self):
        return self.find("body").text

    def shows(self, text):
        wait_until(lambda: text in self.page_text(), f"{text!r} on the page")
        return self

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    def terminal(self, expression):
        return self.driver.execute_async_script(WITH_TERMINAL % expression)

    def rows(self):
        return self.terminal(ROWS)

    def text(self):
        return "\n".join(self.rows())

    def until(self, condition):
        try:
            return wait_until(condition, "the screen")
        except AssertionError:
            raise AssertionError(f"gave up waiting; the screen is:\n{self.text()}") from None

    def sees(self, *texts):
        """In the game's terminal."""
        self.until(lambda: (screen := self.text()) and all(text in screen for text in texts))
        return self

    def is_in_state(self, state):
        self.find(f"body[data-state={state}]")
        return self

    def press(self, keys):
        ActionChains(self.driver, duration=0).send_keys(keys.replace("\r", "\n")).perform()
        return self

    def middle_of(self, selector, x=0.5, y=0.5):
        box = self.run("return arguments[0].getBoundingClientRect()", self.find(selector))
        return {"x": box["x"] + box["width"] * x, "y": box["y"] + box["height"] * y}

    def cell(self, column, row):
        columns, rows = self.terminal("[terminal.cols, terminal.rows]")
        return self.middle_of(".xterm-screen", (column + 0.5) / columns, (row + 0.5) / rows)

    def click(self, point):
        for kind in "mousePressed", "mouseReleased":
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent",
                                        {"type": kind, "button": "left", "clickCount": 1, **point})
        return self

    def tap(self, target):
        point = self.middle_of(target) if isinstance(target, str) else target
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                        {"type": kind, "touchPoints": points})
        return self
