"""The list of platforms that take a token. Each library is imported only if it is needed."""

from collections.abc import Callable
from importlib import import_module

from bot.adapters.adapter import Adapter


def _folder(name: str) -> Callable[[], Adapter]:
    def load() -> Adapter:
        adapter: Adapter = import_module(f"bot.adapters.{name}.platform").ADAPTER
        return adapter

    return load


ADAPTERS = {
    "discord": _folder("discord"),
    "telegram": _folder("telegram"),
}
