from tests.browser.conftest import chromium, screen, site, token

__all__ = ["chromium", "screen", "site", "token"]
