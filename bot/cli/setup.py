"""`setup`: from no token to a bot that is ready for a chat. What is checked is saved at once."""

import asyncio
import getpass
import logging
import os
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from pydantic import HttpUrl

from bot.adapters.adapter import Check, Profile
from bot.adapters.proxy import BadProxy, read_proxy
from bot.cli import accounts, contact, systemd, tokens
from bot.cli.console import fail, report
from bot.cli.doctor import check_storage
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import (
    ENV_FILE,
    env_lines,
    faults,
    hidden,
    holds_a_setting,
    in_effect,
    in_file,
    in_shell,
    load_settings,
    overlooked,
    proxies_in_use,
)
from renderers.gingerbread.portrait import portrait

_PATIENCE = 120
_TOKENS = tuple(f"{name}_token" for name in ADAPTERS)


def setup(
    unit: Annotated[
        bool, typer.Option("--systemd", help="Only print a systemd unit for this installation.")
    ] = False,
    reset_profile: Annotated[
        bool, typer.Option("--reset-profile", help="Replace the bot's own description and picture.")
    ] = False,
) -> None:
    """Ask for the tokens, check them, write .env, and give the bot its profile."""
    if unit:
        _print_unit()
        return
    if ENV_FILE.is_dir():
        fail(f"{ENV_FILE} is a folder here. Move it away, or run this in another folder.")
    # A token that is no token is asked for anew. Nothing else is.
    if others := [why for name, why in faults() if name not in _TOKENS]:
        fail(*others, "Mend that, and run this again.")
    # The libraries' own complaints may hold a token, and each failure is told here anyway.
    if not logging.root.handlers:
        logging.root.addHandler(logging.NullHandler())
    typer.echo(f"Settings go in {ENV_FILE.absolute()}. One platform is enough.")
    dialogue = _Dialogue(Profile(portrait(), reset_profile))
    for name in ADAPTERS:
        dialogue.settle(name)
    if not any(name in in_effect() for name in _TOKENS):
        fail(f"\nNo token was saved. `{systemd.command()} run` needs none for the local chat.")
    _settle_contact()
    _finish(dialogue.is_well)


class _Dialogue:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._settled: set[str] = set()
        self._unchecked: set[str] = set()
        self._proxies: dict[str, str] = {}
        self.is_well = True

    def settle(self, name: str) -> None:
        if name in self._settled:
            return
        title, setting = name.capitalize(), f"{name}_token"
        typer.echo(f"\n{title}")
        known = (tokens.tidy(place.get(setting, "")) for place in (in_file(), in_shell()))
        had = [token for token in dict.fromkeys(known) if token]
        token = next((each for each in had if self._is_worth_saving(name, each)), None)
        if token is None:
            typer.echo(ADAPTERS[name]().token_help)
        enter = "keep this one" if token else "leave it as it is" if had else f"skip {title}"
        while pasted := tokens.tidy(_ask(f"{title} token (Enter to {enter})", secret=True)):
            # A token shows whose it is, and must not be sent to another platform.
            owner = tokens.platform_of(pasted) or name
            if owner != name:
                typer.echo(f"That is a {owner.capitalize()} token.")
            if not self._is_worth_saving(owner, pasted):
                continue
            if pasted in self._unchecked and had and not tokens.platform_of(pasted):
                report([(False, "That does not look like a token, so the old one stays.")])
                continue
            if owner == name:
                token = pasted
                break
            self._adopt(owner, pasted)
        if token:
            self._adopt(name, token)
        elif had:
            self.is_well = False

    def _is_worth_saving(self, name: str, token: str) -> bool:
        try:
            tokens.checked(token)
        except ValueError as error:
            report([(False, f"{name.upper()}_TOKEN: {error}.")])
            return False
        proxies = self._proxies
        while True:
            with proxies_in_use(**proxies):
                verdict, line = asyncio.run(accounts.check(name, token, _api_url(name)))
            report([(verdict == "good", line)], [token] if len(token) > 8 else [])
            if verdict != "unreachable":
                self._proxies = proxies
                return verdict == "good"
            if (proxy := _ask_for_proxy()) is None:
                # The network's fault should not cost a token that is shown only once.
                self._unchecked.add(token)
                return True
            # Each of these would come before ALL_PROXY.
            hiding = [each for each in ("https_proxy", "http_proxy") if each in in_effect()]
            proxies = dict.fromkeys(("all_proxy", *hiding), proxy)

    def _adopt(self, name: str, token: str) -> None:
        self._settled.add(name)
        # A service will not have this shell's variables, and must play in the same chats.
        file = in_file()
        shell = {k: v for k, v in in_shell().items() if k not in file and k not in _TOKENS}
        changes = shell | self._proxies | {f"{name}_token": token}
        changes = {key: value for key, value in changes.items() if file.get(key) != value}
        _save(changes)
        steps = [(True, f"Saved {', '.join(map(str.upper, changes))}.")] * bool(changes)
        with proxies_in_use(**self._proxies):
            steps += asyncio.run(self._introduce(name, token))
        report(steps, [token])
        self.is_well &= all(is_well for is_well, _ in steps)

    async def _introduce(self, name: str, token: str) -> list[Check]:
        introduce = ADAPTERS[name]().introduce
        later = [(False, f"Run this again when {name.capitalize()} can be reached.")]
        if token in self._unchecked:
            return later
        try:
            async with asyncio.timeout(_PATIENCE):
                return await introduce(token, _api_url(name), self._profile) if introduce else []
        except Exception:
            return later


def _save(changes: dict[str, str]) -> None:
    """Not `dotenv.set_key`, which drops blank lines, and keeps a mode that lets others read."""
    new = {name: f"{name.upper()}={_written(value)}\n" for name, value in changes.items()}
    text = ""
    for line in env_lines():
        name, old = (line.key or "").lower(), line.original.string
        text += old.removesuffix(old.lstrip()) + new.pop(name, "") if name in changes else old
    path = ENV_FILE.resolve()
    try:
        _replace(path, text + "".join(new.values()))
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def _written(value: str) -> str:
    """Bare where it can be, since Docker keeps quotes."""
    if not re.search(r"\s#|\n", value):
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def _replace(path: Path, text: str) -> None:
    """The file appears whole, and for its owner's eyes only."""
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        # Under sudo the file would become root's, and the bot could no longer read it.
        with suppress(OSError, AttributeError):
            os.chown(partial, path.stat().st_uid, path.stat().st_gid)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _api_url(name: str) -> str | None:
    url = in_effect().get(f"{name}_api_url")
    return str(HttpUrl(url)) if url else None


def _ask(question: str, *, secret: bool = False) -> str:
    """With nobody there, as in a script, each answer is Enter."""
    if secret and sys.stdin.isatty():
        try:
            return getpass.getpass(f"{question}. Paste it; it will not show: ").strip()
        except EOFError:
            raise typer.Abort from None
    typer.echo(f"{question}: ", nl=False)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty():
        typer.echo()
    return answer.strip()


def _ask_for_proxy() -> str | None:
    while typed := _ask("A proxy to try, such as socks5://HOST:PORT (Enter to go on unchecked)"):
        try:
            return str(read_proxy(tokens.unquoted(typed)))
        except BadProxy as error:
            report([(False, f"The proxy: {error}")])
    return None


def _settle_contact() -> None:
    name = "gingerbread_contact"
    had = in_effect().get(name)
    typer.echo("\nHow can players reach you? /privacy shows this line to anyone who asks.")
    enter = f"keep “{had}”" if had else "skip"
    while typed := tokens.unquoted(_ask(f"An e-mail address, @name or link (Enter to {enter})")):
        try:
            line = contact.checked(typed)
        except ValueError as error:
            report([(False, f"{name.upper()}: {error}.")])
            continue
        if "${" not in line and not holds_a_setting(line, besides=name):
            _save({name: line})
            report([(True, f"Saved {name.upper()}.")])
            return
        report(
            [(False, f"{ENV_FILE} would take a part of that for a setting. Put it another way.")]
        )


def _finish(is_well: bool) -> None:
    typer.echo()
    settings = load_settings()
    steps = [*check_storage(settings.daily_backups), *((False, each) for each in overlooked())]
    steps += [(False, f"{why} {accounts.unset(name)}") for name, why in hidden().items()]
    report(steps, settings.tokens)
    if not settings.gingerbread_chats:
        typer.echo("Anyone who finds the bot can play. GINGERBREAD_CHATS keeps it to your chats.")
    if not settings.gingerbread_contact:
        typer.echo(contact.MISSING)
    command = systemd.command()
    typer.echo(f"\nStart it, in this folder:\n  {command} run")
    if sys.platform == "linux" and Path("/run/systemd/system").is_dir():
        typer.echo(
            "Or have it run for good:\n"
            f"  {command} setup --systemd | sudo tee /etc/systemd/system/gingerbread.service\n"
            "  sudo systemctl enable --now gingerbread"
        )
    if not (is_well and all(well for well, _ in steps)):
        typer.echo("\nThe lines marked MEND are left for you.")


def _print_unit() -> None:
    settings, file = load_settings(), in_file()
    if not any(name in file for name in _TOKENS):
        fail(f"There is no token in {ENV_FILE.absolute()}. Run `{systemd.command()} setup` first.")
    for name in sorted(in_shell().keys() - file.keys() - {"gingerbread_db"}):
        typer.echo(f"The service will lack {name.upper()} unless it is put in .env.", err=True)
    typer.echo(systemd.unit(settings), nl=False)
