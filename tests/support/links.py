"""Reads a shared link as a chat's crawler does."""

from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image


class _Tags(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = {}

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "meta" and "content" in given:
            self.found[given.get("property") or given["name"]] = given["content"]
        elif tag == "a":
            self.found["onward"] = given["href"]


def tags_in(html):
    (parser := _Tags()).feed(html)
    return parser.found


async def tags_at(site, url):
    """Here and below, the site is asked whatever host the address names."""
    return tags_in((await site.request("GET", urlsplit(url).path)).raise_for_status().text)


async def picture_at(site, url):
    response = (await site.request("GET", urlsplit(url).path)).raise_for_status()
    assert response.headers["content-type"] == "image/png"
    return Image.open(BytesIO(response.content))
