"""What is stored, and the questions before someone is forgotten."""

from typing import NamedTuple

from bot.buttons import ForgetButton
from bot.chats.model import Person, Player
from bot.chats.names import shown_name
from bot.posts import Post
from bot.views.keyboard import card, card_button, close_button
from bot.views.words import Words


class Stored(NamedTuple):
    named_children: list[Player]
    children: int
    kept: list[str]
    backup_days: int


def policy(say: Words, command: str, contact: str, backup_days: int, kept_days: int) -> Post:
    text = say("privacy", command=command, backups=backup_days, kept=kept_days)
    reach = say("privacy-contact", contact=contact) if contact else say("privacy-no-contact")
    return card(say, f"{text}\n\n{reach}", [])


def ask_forget(say: Words, command: str, person: Person, stored: Stored) -> Post:
    lines = [say("ask-forget", name=shown_name(person.name) or say("nameless"))]
    if stored.children:
        names = [shown_name(child.name) for child in reversed(stored.named_children)]
        if unnamed := stored.children - len(names):
            names.append(say("forget-others" if names else "forget-some", count=unnamed))
        lines.append(say("forget-children", names=say.listing(names), command=command))
    lines += stored.kept
    return _question(
        say, lines, stored.backup_days, say("button-forget"), ForgetButton(person_id=person.id)
    )


def ask_forget_child(say: Words, person: Person, child: Player, backup_days: int) -> Post:
    lines = [say("ask-forget-child", name=shown_name(child.name))]
    yes = ForgetButton(person_id=person.id, child_id=child.id)
    return _question(say, lines, backup_days, say("button-forget-child"), yes)


def _question(say: Words, lines: list[str], days: int, label: str, yes: ForgetButton) -> Post:
    text = "\n\n".join([*lines, say("forget-stays", days=days)])
    return Post(text, [[card_button(label, yes), close_button(say, "button-cancel")]])
