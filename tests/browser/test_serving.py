import re

from services.api.routes.page import JS, WEB


async def test_the_page_forbids_inline_and_foreign_code(site):
    page = await site.request("GET", "/")

    assert page.headers["content-type"] == "text/html; charset=utf-8"
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert set(re.findall(r"'[^']+'|\*|\w+:", policy)) == {"'none'", "'self'", "'script'"}


async def test_a_file_is_sent_again_only_if_it_differs(site):
    script = await site.request("GET", "/assets/main.js")
    held = {"If-None-Match": script.headers["etag"]}

    assert script.content == (WEB / "main.js").read_bytes()
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["cache-control"] == "no-cache"
    assert (await site.request("GET", "/assets/main.js", headers=held)).status_code == 304
    assert (await site.request("GET", "/assets/icon.svg", headers=held)).status_code == 200
    assert (await site.request("HEAD", "/")).status_code == 200


async def test_nothing_but_the_pages_files_is_served(site):
    for path in ("nope.js", "lib/view.d.ts", "styles", "%2e%2e/settings.py"):
        assert (await site.request("GET", f"/assets/{path}")).status_code == 404
    for path in ("nope.js", "shapes.d.ts", "tsconfig.json", "%2e%2e/terminal/menu.py"):
        assert (await site.request("GET", f"/js/{path}")).status_code == 404


async def test_the_javascript_client_is_served_beside_the_page(site):
    module = await site.request("GET", "/js/index.js")

    assert module.content == (JS / "index.js").read_bytes()
    assert module.headers["content-type"].startswith("text/javascript")
    assert module.headers["cache-control"] == "no-cache"
