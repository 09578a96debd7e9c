"""deploy/nginx/ludolog.conf, in a real nginx with TLS."""

import subprocess

import pytest

from ludolog.cli.serving.network import usable_port
from tests.browser.visitor import LAN_HOST
from tests.support.nginx import AS_ONE_PROCESS, DEPLOY, NGINX, needs_nginx
from tests.support.server import accepts, wait_for

TEMPORARY = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")


@pytest.fixture
def site(server, tmp_path):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    subprocess.run([*certify.split(), "-subj", f"/CN={LAN_HOST}"], cwd=tmp_path, check=True)
    port, example = usable_port("127.0.0.1"), (DEPLOY / "nginx/ludolog.conf").read_text()
    for theirs, ours in {
        "/etc/ssl/club.example": str(tmp_path),
        "club.example": LAN_HOST,
        "listen 80": f"listen unix:{tmp_path}/plain",
        "listen 443": f"listen 127.0.0.1:{port}",
        "http://127.0.0.1:8080": server.url,
    }.items():
        assert theirs in example
        example = example.replace(theirs, ours)
    folders = "".join(f"{each}_temp_path {tmp_path / each};" for each in TEMPORARY)
    http = f"http {{ access_log off; {folders}\n{example} }}"
    config = tmp_path / "nginx.conf"
    config.write_text(f"daemon off; pid {tmp_path}/pid; events {{}} {http}")
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", config, *AS_ONE_PROCESS]) as nginx:
        try:
            wait_for(lambda: accepts(port))
            yield f"https://{LAN_HOST}:{port}"
        finally:
            nginx.terminate()


@needs_nginx
async def test_a_match_is_played_over_tls_under_a_prefix(site, visit):
    visitor = await visit(url=f"{site}/games", ignore_https_errors=True)
    page, addresses = visitor.page, []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: addresses.append(socket.url))
    await page.goto(f"{site}/games")
    await visitor.start("Play a bot")
    await visitor.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 1)
    await visitor.sees_board_as_served(0)

    assert f"{site.replace('https', 'wss')}/games/api/v1/ws" in addresses
    assert all(site.removeprefix("https") + "/games" in each for each in addresses)
    [cookie] = await page.context.cookies()
    assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == ("/games/", True, True)
    await page.close()
