"""`.env` and the environment, as people really write them."""

import os
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.settings import load_settings

TOKEN = "123456:AAsecret_secret-secret_secret"
DISCORD = "secretsecretsecretsecret.Gabcde.secretsecretsecretsecretsecret"


def save(text, name=".env"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def test_a_list_of_chats_is_read_however_it_is_written(gingerbread):
    for written in (
        *('"-5","-7"', "'-5', '-7'  # ours", "“-5”,“-7”", "[-5, -7]", '["-5", "-7"]', "−5; –7"),
        *('"-5,\n  -7"', '-5,"-7"', "-5,-7\nGINGERBREAD_CHATS=", "${HOME_CHAT},-7"),
    ):
        save(f"HOME_CHAT=-5\nexport gingerbread_chats = {written}\r\nGINGERBREAD_PORT=1")
        settings = load_settings()
        assert (settings.gingerbread_chats.split(), settings.gingerbread_port) == (["-5", "-7"], 1)
    save(b"GINGERBREAD_PORT=1\r\n" + "GINGERBREAD_CHATS=-5\r\n".encode("utf-16-le"))
    assert load_settings().gingerbread_chats == "-5"


def test_a_line_of_ours_that_cannot_be_read_stops_the_bot(gingerbread):
    for line in (
        'GINGERBREAD_CHATS="-5\nGINGERBREAD_LOG_LEVEL="INFO"',
        'GINGERBREAD_CHATS="-5\nGINGERBREAD_LOG_LEVEL=INFO"',
        "GINGERBREAD_CHATS: -5",
        "set GINGERBREAD_CHATS=-5",
        "$env:GINGERBREAD_CHATS=-5",
        "GINGERBREAD_DB=a.dbGINGERBREAD_CHATS=-5",
    ):
        save(f"# ours\n\n{line}\n")
        for command in (["run", "--no-local"], ["doctor"], ["setup"]):
            result = gingerbread(*command)
            assert result.exit_code == 1
            assert "GINGERBREAD_CHATS: line 3 of .env cannot be read" in result.output, line
    save("GINGERBREAD_CHATS=\n-5")
    assert "line 2 of .env cannot be read" in gingerbread("run", "--no-local").output


def test_quotes_are_dropped_from_every_setting(gingerbread, monkeypatch):
    kept = {"DB": '"/data/g.db"', "PORT": "'81' # web", "LOG_LEVEL": "“debug”\r", "KEEP_DAYS": '""'}
    for name, value in kept.items():
        monkeypatch.setenv(f"GINGERBREAD_{name}", value)
    read = load_settings()
    assert (read.gingerbread_db, read.gingerbread_port) == (Path("/data/g.db"), 81)
    assert (read.gingerbread_log_level, read.gingerbread_keep_days) == ("DEBUG", None)
    monkeypatch.delenv("GINGERBREAD_DB")
    save(r'GINGERBREAD_DB="C:\new\table.db"')
    assert str(load_settings().gingerbread_db) == r"C:\new\table.db"


def test_games_that_were_stored_under_a_name_with_quotes_are_pointed_out(gingerbread, monkeypatch):
    save("", '"g.db"')
    monkeypatch.setenv("GINGERBREAD_DB", '"g.db"')
    assert f'MEND Earlier games are in {Path.cwd()}/"g.db"' in gingerbread("doctor").output


def test_a_token_is_taken_out_of_what_was_copied_with_it(gingerbread):
    telegram = ("bot{}", "<{}>", "bot<{}>", "«{}»", "\u200b{} ", "TELEGRAM_TOKEN={}", "API: {}")
    for wrapping in (*telegram, "https://api.telegram.org/bot{}/getMe"):
        save(f"TELEGRAM_TOKEN={wrapping.format(TOKEN)}")
        assert load_settings().tokens == [TOKEN], wrapping
    for wrapping in ("Bot {}", "<{}>", '"Bot {}"', "`{}`"):
        save(f"DISCORD_TOKEN={wrapping.format(DISCORD)}")
        assert load_settings().tokens == [DISCORD], wrapping


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        (".env.txt", f"TELEGRAM_TOKEN={TOKEN}", "TELEGRAM_TOKEN is in .env.txt, but only .env is"),
        (".env.example", f"DISCORD_TOKEN={DISCORD}", "DISCORD_TOKEN is in .env.example"),
        ("token.txt", TOKEN, "Put it there after TELEGRAM_TOKEN="),
        (".env", f"\n{TOKEN}", "line 2 of .env, with no name before it. Begin the line with TELE"),
        (".env", f"={DISCORD}", "Begin the line with DISCORD_TOKEN="),
        (".env", f"BOT_TOKEN={TOKEN}", "under another name. Begin the line with TELEGRAM_TOKEN="),
        (".env", "A=1\nmy secret notes", "Line 2 of .env cannot be read"),
    ],
)
def test_what_was_meant_and_does_not_count_is_named(gingerbread, caplog, name, text, told):
    save(text, name)
    result = gingerbread("doctor")
    assert (result.exit_code, result.output.count("MEND"), told in result.output) == (1, 1, True)
    assert "Set DISCORD_TOKEN" in gingerbread("run", "--no-local").output
    assert told in caplog.text
    assert "secret" not in result.output + caplog.text


def test_a_proxy_that_the_bot_cannot_use_is_one_line_and_stops_no_other_command(gingerbread):
    start = f"TELEGRAM_TOKEN={TOKEN}\nTELEGRAM_API_URL=http://127.0.0.1:1\n"
    for proxy, told in (
        ("tg://proxy?server=127.0.0.1&port=1&secret=secret", "cannot speak MTProto"),
        ("vless://secret@127.0.0.1:1?type=tcp", "cannot speak vless"),
        ("socks5://me:secret@127.0.0.1:port", "not a proxy's address"),
    ):
        save(f"{start}ALL_PROXY={proxy}")
        for command in ("run", "doctor"):
            result = gingerbread(command)
            assert (result.exit_code, "secret" in result.output) == (1, False)
            assert (
                f"ALL_PROXY: {'the bot' if 'speak' in told else 'this is'} {told}" in result.output
            )
            assert "USER:PASSWORD@HOST" in result.output
        assert "no database" in gingerbread("backup", "copy.db").output
    assert "all_proxy" not in map(str.lower, os.environ)


def test_an_old_sqlite_is_named_before_anything_is_stored(gingerbread, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    for command in ("run", "doctor"):
        result = gingerbread(command)
        assert result.exit_code == 1
        assert "has SQLite 3.34.1, and Gingerbread needs 3.35 or newer" in result.output
    assert not Path("games.db").exists()
    monkeypatch.setitem(sys.modules, "sqlite3", None)
    with pytest.raises(SystemExit, match="no working SQLite"):
        main()


def test_a_token_that_landed_in_another_setting_is_not_shown(gingerbread):
    for line in (f"GINGERBREAD_CHATS=-5{TOKEN}", f"GINGERBREAD_CHATS=-5,{DISCORD}"):
        save(line)
        for command in (["run", "--no-local"], ["doctor"], ["setup"]):
            told = gingerbread(*command).output
            assert ("[token]” is not the numeric id" in told, "secret" in told) == (True, False)
    save(f"GINGERBREAD_DB=games.db{TOKEN}")
    del os.environ["GINGERBREAD_DB"]
    assert "secret" not in gingerbread("doctor").output
