"""`.env` and the environment, as people really write them."""

import os
import re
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
        *('"-5,-7"', "'-5, -7'  # ours", "“-5”,“-7”", "[-5, -7]", '["-5", "-7"]', "−5; –7"),
        *('"-5,\n  -7"', '-5,"-7"', "-5,-7\nGINGERBREAD_CHATS=", "${HOME_CHAT},-7"),
    ):
        save(f"HOME_CHAT=-5\nexport gingerbread_chats = {written}\r\nGINGERBREAD_PORT=1")
        settings = load_settings()
        assert (settings.gingerbread_chats.split(), settings.gingerbread_port) == (["-5", "-7"], 1)
    save(b"GINGERBREAD_PORT=1\r\n" + "GINGERBREAD_CHATS=-5\r\n".encode("utf-16-le"))
    assert load_settings().gingerbread_chats == "-5"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_file_reads_the_same_however_it_is_saved(gingerbread, encoding, end):
    save(f"GINGERBREAD_CHATS=-5{end}GINGERBREAD_CONTACT=Аня 🍪{end}".encode(encoding))
    settings = load_settings()
    assert (settings.gingerbread_chats, settings.gingerbread_contact) == ("-5", "Аня 🍪")


def test_a_list_of_chats_with_no_id_in_it_does_not_open_the_bot(gingerbread):
    for written in ("${NOT_SET}", ",", "[]"):
        save(f"GINGERBREAD_CHATS={written}")
        result = gingerbread("run", "--no-local")
        assert (result.exit_code, "GINGERBREAD_CHATS: “" in result.output) == (1, True), written


def test_a_line_of_ours_that_cannot_be_read_stops_the_bot(gingerbread):
    for line in (
        'GINGERBREAD_CHATS="-5\nGINGERBREAD_LOG_LEVEL="INFO"',
        'GINGERBREAD_CHATS="-5\nGINGERBREAD_LOG_LEVEL=INFO"',
        'OTHER="a\nGINGERBREAD_CHATS=-5\nLAST=b"',
        'GINGERBREAD_CHATS="-5","-7"',
        "GINGERBREAD_CHATS",
        "GINGERBREAD_CHATS: -5",
        "set GINGERBREAD_CHATS=-5",
        "$env:GINGERBREAD_CHATS=-5",
        "GINGERBREAD_DB=a.dbGINGERBREAD_CHATS=-5",
    ):
        save(f"# ours\n\n{line}\n")
        for command in (["run", "--no-local"], ["doctor"], ["setup"]):
            result = gingerbread(*command)
            assert result.exit_code == 1
            assert re.search("GINGERBREAD_CHATS.*: line 3 of .env cannot be", result.output), line


@pytest.mark.parametrize("line", ["-5", TOKEN, f"={DISCORD}", "my secret notes", "ЧАТЫ=-5"])
def test_any_other_line_that_cannot_be_read_stops_it_too_and_is_not_quoted(gingerbread, line):
    save(f"GINGERBREAD_CHATS=\n{line}")
    for command in (["run", "--no-local"], ["doctor"], ["setup"]):
        result = gingerbread(*command)
        assert (result.exit_code, "secret" in result.output) == (1, False)
        assert "Line 2 of .env cannot be read" in result.output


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
        (".env.txt", f"TELEGRAM_TOKEN={TOKEN}", ".env.txt is not read"),
        (".env", f"TELEGRAM_BOT_TOKEN={TOKEN}", "Did you mean TELEGRAM_TOKEN?"),
        (".env", "PROXY=socks5://me:secret@127.0.0.1:1", "Did you mean ALL_PROXY?"),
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
    for proxy in (
        "tg://proxy?server=127.0.0.1&port=1&secret=secret",
        "vless://secret@127.0.0.1:1?type=tcp",
        "socks5://me:secret@127.0.0.1:port",
        "https://t.me/socks?server=127.0.0.1&port=1&pass=secret",
        "127.0.0.1:1:me:secret",
    ):
        save(f"{start}ALL_PROXY={proxy}")
        for command in ("run", "doctor"):
            result = gingerbread(command)
            assert (result.exit_code, "secret" in result.output) == (1, False)
            assert "ALL_PROXY: this is not the address of a SOCKS5 or HTTP proxy" in result.output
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
