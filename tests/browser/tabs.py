"""Browser contexts that serve one test after another: a new one must start a process and fetch the whole client."""

from collections import defaultdict
from urllib.parse import urlsplit

from tests.browser.visitor import open_context

LASTING = ("add_", "expose_", "route", "set_", "emulate_", "grant_", "new_", "on", "once", "close")
"""The methods of a page or a context whose effect outlives a navigation start like this."""
CLOCK = ("install", "pause_at", "set_", "run_for", "fast_forward")

# Chromium lays out and hit-tests what is wholly transparent, but does not paint it, which is a third of its work.
VEIL = """window.veil = new CSSStyleSheet();
veil.replaceSync("@media screen { html, dialog, ::backdrop { opacity: 0 !important } }");
document.adoptedStyleSheets = [veil];"""


class Tab:
    """A context with one page. It is spoilt once a test has altered it in a way that wiping cannot undo."""

    def __init__(self, browser, *, painted, **how):
        self.context = open_context(browser, **how)
        if not painted:
            self.context.add_init_script(VEIL)
        self.page = self.context.new_page()
        self.spoilt = False
        self._origins = set()
        self._devtools = self.context.new_cdp_session(self.page)
        self.page.on("framenavigated", lambda frame: self._origins.add(urlsplit(frame.url)[:2]))
        self.listen = self.context.on
        for owner, starts in [(self.page, LASTING), (self.context, LASTING), (self.context.clock, CLOCK)]:
            for name in dir(owner):
                if name.startswith(starts):
                    setattr(owner, name, self._spoiling(getattr(owner, name)))

    def _spoiling(self, method):
        def call(*arguments, **named):
            self.spoilt = True
            return method(*arguments, **named)

        return call

    def wipe(self):
        """Forget the player and all that was stored, and keep the cache."""
        self.page.goto("about:blank")
        self.page.mouse.move(0, 0)
        self.context.clear_cookies()
        for scheme, host in self._origins:
            if host:
                stored = {"origin": f"{scheme}://{host}", "storageTypes": "local_storage"}
                self._devtools.send("Storage.clearDataForOrigin", stored)
        self._origins.clear()


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._spare = defaultdict(list)
        self._lent = []

    def lend(self, **how):
        spare = self._spare[repr(sorted(how.items()))]
        tab = spare.pop() if spare else Tab(self._browser, **how)
        self._lent.append((tab, spare))
        return tab

    def take_back(self, *, trusted):
        """A test that has failed may have left a key down or a page stuck."""
        while self._lent:
            tab, spare = self._lent.pop()
            if trusted and not tab.spoilt and len(tab.context.pages) == 1:
                tab.wipe()
                spare.append(tab)
            else:
                tab.context.close()
