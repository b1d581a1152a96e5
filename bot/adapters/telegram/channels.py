"""A command posted in a channel, where nobody can play."""

import unicodedata

import telegram

from bot.adapters.telegram import incoming
from bot.posts import Post
from bot.views.words import LANGUAGES, names_of, words


def advice(post: telegram.Message, username: str) -> Post | None:
    """For a channel's post, or its copy in the discussion group, if it is a command of ours."""
    text = post.text or post.caption or ""
    # An article may quote an invitation.
    is_command = text.lstrip().startswith(("/", "／", "@"))
    if not (is_command and incoming.read_text(post, username)):
        return None
    title = (post.sender_chat or post.chat).title or ""
    return Post(words(_language_of(title + text))("use-the-comments"))


def _language_of(text: str) -> str:
    """A channel states none, so its letters tell. Every command has English ones."""
    scripts = _scripts(text) - _scripts(names_of(LANGUAGES[0])[0])
    return next((code for code in LANGUAGES if scripts & _scripts(names_of(code)[0])), LANGUAGES[0])


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(each, "").partition(" ")[0] for each in set(text) if each.isalpha()}
