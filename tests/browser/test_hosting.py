"""What a host's set-up must not break: a proxy with TLS and a path prefix, and an upgrade."""

import shutil

from playwright.sync_api import expect

from app import bundled
from tests.browser.staging import stage
from tests.support.client import toy_server
from tests.support.proxy import caddy
from tests.support.server import ServerProcess, free_port


def test_pages_invites_the_socket_and_the_reference_work_under_a_prefix_and_tls(visit, tmp_path):
    origin = f"https://localhost:{free_port()}"
    with ServerProcess(tmp_path / "data", TORTUGA_PUBLIC_URL=f"{origin}/tortuga") as server:
        site = f"{origin} {{\n reverse_proxy /tortuga/* 127.0.0.1:{server.port}\n}}\n"
        with caddy(tmp_path, site, f"{origin}/tortuga") as proxy:
            proxy.url += "/"
            anne, mary = (visit(name, at=proxy, ignore_https_errors=True) for name in ("Anne", "Mary"))
            invite = anne.open_table("dead-men", 2)
            mary.join(invite)
            expect(anne.page.locator("#page")).to_contain_text("Mary")
            anne.start()
            expect(mary.page.locator(".table")).to_be_visible()

            anne.page.goto(f"{origin}/tortuga/docs")
            expect(anne.page.get_by_role("heading", name="POST /api/v1/rooms/{room_id}/moves")).to_be_visible()

            assert invite.startswith(f"{origin}/tortuga/#/join/")
            mary.page.goto("about:blank")


def test_an_open_page_reloads_itself_after_an_upgrade_and_takes_only_new_scripts(visit, tmp_path):
    newer = shutil.copytree(bundled.STATIC, tmp_path / "static")
    with (newer / "shell/api.js").open("a") as script:
        script.write("\ndocument.documentElement.dataset.upgraded = 'yes';\n")

    with ServerProcess(tmp_path / "data") as server:
        anne = visit("Anne", at=server)
        seq = stage([anne, None], "dead-men")["seq"]
    upgraded = toy_server(tmp_path / "data", TOY_STATIC=str(newer))
    upgraded.port, upgraded.url = server.port, server.url

    with upgraded:
        expect(anne.page.locator("html")).to_have_attribute("data-upgraded", "yes")
        assert anne.catch_up()["seq"] == seq
        loaded = anne.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")

        assert len({url.split("/static/")[1].split("/")[0] for url in loaded if "/static/" in url}) == 1
        anne.page.goto("about:blank")
        anne.excuse("net::ERR_CONNECTION_REFUSED")
