"""A command posted in a channel, where nobody can play."""

import unicodedata

import telegram

from bot.adapters.telegram import incoming
from bot.posts import Post
from bot.typed.reading import in_play
from bot.views.words import LANGUAGES, names_of, words


def advice(post: telegram.Message, username: str) -> Post | None:
    """For a channel's post, or its copy in the discussion group, if it is a command of ours."""
    text = incoming.text_of(post)
    # An article may quote an invitation.
    if not text.lstrip().startswith(("/", "／", "@")):
        return None
    language = _language_of(((post.sender_chat or post.chat).title or "") + text)
    is_ours = incoming.read_text(post, username, in_play(language))
    return Post(words(language)("use-the-comments")) if is_ours else None


def _language_of(text: str) -> str:
    """A channel states none, so its letters tell. Every command has English ones."""
    scripts = _scripts(text) - _scripts(names_of(LANGUAGES[0])[0])
    return next((code for code in LANGUAGES if scripts & _scripts(names_of(code)[0])), LANGUAGES[0])


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(each, "").partition(" ")[0] for each in set(text) if each.isalpha()}
