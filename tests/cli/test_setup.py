"""`setup`, `doctor` and `run` with tokens and proxies, against both stand-ins."""

import asyncio
import base64
import io
import os
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.settings import load_settings
from tests.support import bot_api, discord_api, specs
from tests.support.bot_profile import BotApiWithProfile
from tests.support.loopback import Fault, until
from tests.support.process import COMMAND, Process
from tests.support.proxies import Proxy, blocked

ENV = Path(".env")
ANN = {"id": 7001, "is_bot": False, "first_name": "Ann"}
TOKENS = f"DISCORD_TOKEN={discord_api.TOKEN}\nTELEGRAM_TOKEN={bot_api.TOKEN}\n"


class Home:
    def __init__(self, telegram, discord):
        self.telegram, self.discord = telegram, discord

    def save(self, text="", *, is_blocked=False):
        way = blocked if is_blocked else str
        self.discord.gateway_url = f"{way(self.discord.url).replace('http', 'ws')}/gateway"
        self.start = (
            f"TELEGRAM_API_URL={way(self.telegram.url)}\nDISCORD_API_URL={way(self.discord.url)}\n"
        )
        ENV.write_text(self.start + text)

    @property
    def saved(self):
        return ENV.read_text().removeprefix(self.start)

    async def type(self, command, *answers):
        typed = "".join(f"{answer}\n" for answer in answers)
        result = await asyncio.to_thread(
            CliRunner().invoke, app, command, typed, catch_exceptions=False
        )
        assert "secret" not in result.output
        return result


@pytest.fixture
async def home(gingerbread, tmp_path):
    async with BotApiWithProfile() as telegram, discord_api.DiscordApi() as discord:
        home = Home(telegram, discord)
        home.database = f"GINGERBREAD_DB={tmp_path / 'games.db'}\n"
        home.save(home.database)
        yield home
    assert not telegram.violations + discord.violations


async def test_one_command_leads_from_two_tokens_to_two_links(home):
    result = await home.type("setup", "1" * 18, discord_api.TOKEN, "1:old", f"<bot{bot_api.TOKEN}>")
    assert (result.exit_code, home.saved) == (0, home.database + TOKENS)
    assert ENV.stat().st_mode & 0o777 == 0o600
    for told in (
        "Discord rejected DISCORD_TOKEN: it looks like the Application ID",
        "Telegram rejected TELEGRAM_TOKEN. Get a new one",
        "Add it to a server: https://discord.com/oauth2/authorize?client_id=9&scope=bot+",
        "Add it to a group: https://t.me/GingerBot?startgroup=",
    ):
        assert told in result.output
    assert result.output.count("MEND") == 2
    telegram, discord = home.telegram.profile, home.discord.profile
    assert "кубик" in telegram["description", "ru"]
    assert "Family" in telegram["short_description", ""]
    assert discord["description"] == telegram["description", ""]
    assert Image.open(io.BytesIO(telegram["photo"])).size == (640, 640)
    assert discord["avatar"] == discord["icon"]
    assert base64.b64decode(discord["icon"].partition(",")[2]) == telegram["photo"]
    install = discord["integration_types_config"]["0"]["oauth2_install_params"]
    assert install["scopes"] == ["applications.commands", "bot"]
    assert f"permissions={install['permissions']}" in result.output
    menus = {"", "ar", "de", "es", "fr", "id", "pl", "pt", "ru", "uk"}
    assert (home.telegram.hears_all, set(home.telegram.commands)) == (True, menus)
    assert "PUT /applications/9/commands" in [line for line, *_ in home.discord.requests]
    assert not home.discord.greetings, "no login at the gateway is spent"


@specs.needs("telegram-bot-api")
async def test_the_profiles_requests_match_telegrams_description(home):
    await home.type("setup", "", bot_api.TOKEN)
    faults = [fault for call in home.telegram.calls for fault in specs.telegram_faults(*call)]
    assert faults == ["no method setMySettings"], "the description is of Bot API 10.1"


async def test_running_it_again_loses_nothing(home):
    mine = f'# Ours\nGINGERBREAD_CHATS="-5,-7"\n\nOTHER="a\nb"\n{home.database}'
    home.save(f"DISCORD_TOKEN={discord_api.TOKEN}\nTELEGRAM_TOKEN=1:old\n{mine}")
    home.telegram.profile = {("description", ""): "Our own", "photo": b"cat"}
    home.discord.profile = {"description": "Our own", "avatar": "cat"}
    await home.type("setup", "", bot_api.TOKEN)
    await home.type("setup")
    assert home.saved == TOKENS + mine
    telegram, discord = home.telegram.profile, home.discord.profile
    assert ("description", "ru") not in telegram
    assert (telegram["description", ""], telegram["photo"]) == ("Our own", b"cat")
    assert (discord["description"], discord["avatar"]) == ("Our own", "cat")
    await home.type("setup --reset-profile")
    assert "dice" in telegram["description", ""]
    assert (telegram["photo"] != b"cat", discord["avatar"] != "cat") == (True, True)


async def test_setup_asks_how_players_reach_the_operator(home):
    assert "Contact" not in (await home.type("doctor")).output, "the local chat needs none"
    home.save(home.database + TOKENS)
    for command in ("setup", "doctor"):
        result = await home.type(command)
        assert (result.exit_code, "Set GINGERBREAD_CONTACT" in result.output) == (0, True)
    contact = "Ann's phone, or #games: ann@example.org"
    wrong = ("x" * 201, "123456:secret_secret_secret_secret", "a\x1b[A", "${HOME}")
    told = (await home.type("setup", "", "", *wrong, contact)).output
    assert (told.count("MEND"), "may have 200" in told) == (len(wrong), True)
    assert f"Enter to keep “{contact}”" in (await home.type("setup")).output
    assert load_settings().gingerbread_contact == contact
    assert f"ok   Contact: {contact}" in (await home.type("doctor")).output


async def test_what_a_bot_cannot_set_is_left_to_its_owner_and_stops_nothing(home):
    home.telegram.version = (10, 1)
    home.telegram.faults.append(bot_api.too_many(900, "setMyProfilePhoto"))
    home.discord.profile = {"interactions_endpoint_url": "https://a.invalid"}
    told = (await home.type("setup", bot_api.TOKEN, discord_api.TOKEN)).output
    assert "That is a Telegram token" in told
    assert "MEND Privacy mode is on, so groups may miss commands. Send @BotFather" in told
    assert "MEND Picture: not set (Flood control" in told
    assert "MEND No command will arrive" in told
    assert set(home.saved.split()) == set((home.database + TOKENS).split())


async def test_a_token_is_not_taken_out_of_a_line_that_holds_more(home):
    for line in (
        f"GINGERBREAD_CHATS=-5TELEGRAM_TOKEN={bot_api.TOKEN}\n",
        TOKENS.replace("\n", " ", 1),
        f"TELEGRAM_TOKEN: {bot_api.TOKEN}, GINGERBREAD_CHATS: -5\n",
    ):
        home.save(line)
        result = await home.type("setup")
        assert (result.exit_code, home.saved) == (1, line)
        assert "line 3 of .env cannot be read" in result.output


async def test_a_rejected_token_is_not_saved(home):
    assert (await home.type("setup", "wrong.secret", "", "1:wrong")).exit_code == 1
    assert home.saved == home.database


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_new_token_takes_the_old_ones_line_in_a_file_from_notepad(home, encoding):
    home.save(f"# Наш бот\n\nexport telegram_token = 1:old\n{home.database}OTHER=1")
    ENV.write_text(ENV.read_text(), encoding, newline="\r\n")
    ENV.chmod(0o644)
    await home.type("setup", "", bot_api.TOKEN)
    assert home.saved == f"# Наш бот\n\nTELEGRAM_TOKEN={bot_api.TOKEN}\n{home.database}OTHER=1\n"
    assert ENV.stat().st_mode & 0o777 == 0o600


async def test_an_old_token_in_the_shell_is_named_as_the_cause(home, monkeypatch, tmp_path):
    home.save(f"TELEGRAM_TOKEN={bot_api.TOKEN}\n")
    monkeypatch.setenv("TELEGRAM_TOKEN", "1:old-secret")
    async with Process(tmp_path, TELEGRAM_TOKEN="1:old-secret") as bot:
        assert await bot.exit_status() == 1
    for told in (bot.output, (await home.type("doctor")).output, (await home.type("setup")).output):
        assert "hides the one in .env. Run `unset TELEGRAM_TOKEN`" in told
        assert "Get a new one" not in told


async def test_the_unit_is_for_this_installation_and_holds_no_token(home, monkeypatch, tmp_path):
    assert (await home.type("setup --systemd")).exit_code == 1
    (folder := tmp_path / "our 100% games").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("GINGERBREAD_DB", "g.db")
    home.save(f"{TOKENS}GINGERBREAD_BACKUP_DIR=/etc/copies")
    assert {
        f'ReadWritePaths="-{tmp_path}/our 100%% games" -/etc/copies',
        f"ExecStart={COMMAND} run --no-local",
        f"WorkingDirectory={tmp_path}/our 100%% games",
        f'Environment="GINGERBREAD_DB={tmp_path}/our 100%% games/g.db"',
        f"User={ENV.owner()}",
    } <= set((await home.type("setup --systemd")).stdout.splitlines())


async def test_setup_asks_for_a_proxy_where_a_platform_is_blocked(home):
    async with Proxy("socks5", "me:p@ss/secret") as proxy, Proxy("socks5") as dead:
        dead.is_down = True
        home.save(f"{home.database}ALL_PROXY={dead.url}\n", is_blocked=True)
        told = (await home.type("setup", discord_api.TOKEN, "")).output
        assert "Run this again when Discord can be reached" in told
        await home.type("setup", "", "oops", "")
        assert discord_api.TOKEN in home.saved, "Discord shows a token only once"
        await home.type("setup", "ss://x", proxy.url, "", bot_api.TOKEN)
        assert f"ALL_PROXY=socks5://me:p%40ss%2Fsecret@{proxy.place}\n" in home.saved
        assert ("photo" in home.telegram.profile, "icon" in home.discord.profile) == (True, True)


async def test_the_doctor_goes_through_a_proxy_and_names_what_is_wrong_with_it(home):
    async with Proxy("socks5", "me:secret") as socks, Proxy("http", "me:secret") as http:
        for line, told in (
            (f'all_proxy="socks5h://me:secret@{socks.place}/"', "ok   Clock: agrees"),
            (f"HTTP_PROXY=me:secret@{http.place}\nALL_PROXY=ss://x", "ok   Clock: agrees"),
            (f"ALL_PROXY=socks://me:wrong-secret@{socks.place}", "another user name or password"),
            (f"ALL_PROXY={http.place}", "another user name or password"),
            (f"ALL_PROXY=http://{socks.place}", "whether the proxy is of that kind"),
            ("ALL_PROXY=socks5://127.0.0.1:1", "The proxy does not answer"),
        ):
            home.save(TOKENS + line, is_blocked=True)
            assert (await home.type("doctor")).output.count(told) == 2, line
        calls = socks.calls
        home.save(f"{TOKENS}ALL_PROXY={socks.url}\nNO_PROXY=localhost, 127.0.0.1")
        assert ((await home.type("doctor")).exit_code, socks.calls) == (0, calls)
    assert not [name for name in os.environ if name.upper().endswith("_PROXY")]


async def test_https_proxy_in_the_file_carries_https(home):
    async with Proxy("http", "me:secret") as proxy:
        roots = "".join(f"{n}_API_URL=https://blocked.invalid\n" for n in ("TELEGRAM", "DISCORD"))
        ENV.write_text(f"{TOKENS}{roots}HTTPS_PROXY={proxy.place}")
        told = (await home.type("doctor")).output
    assert told.count(f"http://{proxy.place} (HTTPS_PROXY). The proxy wants another user") == 2


async def test_a_blocked_gateway_and_a_strangers_404_are_not_blamed_on_the_token(home):
    home.save(TOKENS)
    home.discord.gateway_url = "ws://127.0.0.1:1"
    home.telegram.faults.append(Fault(404, "No such page", "getMe"))
    told = (await home.type("doctor")).output
    assert "MEND Cannot reach Discord's gateway, 127.0.0.1" in told
    assert "MEND Cannot reach Telegram. Check the network and TELEGRAM_API_URL" in told


async def test_both_platforms_play_through_a_proxy_and_outlive_its_restart(home, tmp_path):
    telegram, discord = home.telegram, home.discord
    async with Proxy("socks5", "me:secret") as proxy:
        home.save(f"{TOKENS}ALL_PROXY={proxy.url}", is_blocked=True)
        async with Process(tmp_path) as bot:
            await until(lambda: discord.greetings and telegram.polls)
            # The stand-in does not repeat what a hang-up cuts off, such as the server's arrival.
            await discord.slash(2, ANN, "rally", "new")
            await until(lambda: discord.board(2))
            await proxy.hang_up()
            await until(lambda: len(discord.greetings) == 2)
            await discord.slash(1, ANN, "rally", "new")
            telegram.say(-1, ANN, "/rally new")
            await until(lambda: discord.board(1) and telegram.board(-1))
    assert f"Discord: through the proxy socks5://{proxy.place} (ALL_PROXY)" in bot.output
    assert "secret" not in bot.output
