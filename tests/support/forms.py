"""Read a form from a page, to send it as a browser would."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self._select = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.found.append({})
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.found[-1][self._select] = given["value"]
        elif tag == "input" and given.get("type") not in ("checkbox", "radio"):
            self.found[-1][given["name"]] = given.get("value", "")
        elif tag == "input" and "checked" in given:
            self.found[-1][given["name"]] = given.get("value", "on")


def form_with(field, page):
    """The values of the page's first form that has this field."""
    return next(form for form in _Forms(page.text).found if field in form)
