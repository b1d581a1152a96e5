"""A run as its one private message, and its review."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.buttons import MapButton, MenuButton, TextButton
from bot.chats.model import Player
from bot.chats.names import shown_name
from bot.posts import LONGEST_CAPTION, LONGEST_TEXT, Button, Rows, bold, clip, five_rows
from bot.races import model as races
from bot.races.buttons import EnterButton, ReviewButton, RunAsButton, ShareButton, TryAgainButton
from bot.races.model import Help, Run
from bot.races.views import share
from bot.races.views.ranks import score
from bot.views import lessons, little_turn, pages, turns
from bot.views.board import BoardView, in_words
from bot.views.keyboard import MOST_BUTTONS, pack
from bot.views.names import told_apart
from bot.views.pictures import record_sights
from bot.views.scene import Scene
from bot.views.story import story, upsets
from engine.game import Advice, Step
from engine.race import Review


class Extras(NamedTuple):
    """What a run shows before its first move or after its last."""

    par: int
    why_unranked: str
    """A message, if the run has a place nowhere."""
    others: list[Player]
    """Who else plays on this phone."""
    groups: dict[int, str]
    """The chats where a child's run could count too: their ids and names."""
    may_share: bool
    may_copy: bool


def run_view(scene: Scene, run: Run, extras: Extras) -> BoardView:
    table, say = scene.table, scene.say
    is_text, tries = table.options.text_board, len(table.earlier_tries) + 1
    title = say(
        "run-title",
        name=scene.holder_name(next(iter(table.seats))),
        date=say.date(run.day),
        tries=tries,
        most=table.game.race_tries,
    )
    text_board = "\n".join(scene.view.text_board(say, scene.sight, scene.shown))
    rest = [text_board if is_text else "", _closing(scene, run, extras)]
    rest += [say("run-private", name=shown_name(run.child))] * bool(extras.groups)
    told = story(scene, table.last_tap.step, LONGEST_CAPTION // 2)
    if run.tries == 0:
        told = "\n".join(filter(None, (say(f"{table.game.name}-race"), told)))
    headline = f"{say(f'{table.game.name}-icon')} {bold(title)}"
    draw = (
        None if is_text else partial(scene.view.painter.picture, scene.recent_sights, scene.shown)
    )
    text = "\n\n".join(filter(None, (headline, told, *rest)))
    if little_turn.is_in_pictures(scene):
        lines = [
            headline,
            little_turn.sentence(scene),
            upsets(scene, table.last_tap.step),
            *rest[2:],
        ]
        text, draw = "\n\n".join(filter(None, lines)), little_turn.picture(scene)
    buttons = _buttons(scene, run, extras)
    return BoardView(
        text,
        buttons,
        draw,
        text_board,
        lambda: run_view(in_words(scene), run, extras),
        partial(turns.targets, scene),
    )


def _closing(scene: Scene, run: Run, extras: Extras) -> str:
    table, say, (par, why_unranked, others, *_) = scene.table, scene.say, extras
    if table.is_running:
        prompt = scene.view.prompt(say, scene.sight, scene.shown)
        return "\n".join([prompt, *lessons.lines(scene)])
    if run.outcome is None:
        return say("run-try-again", count=table.game.race_tries - run.tries)
    lines = [say("run-lost", par=say("sum-turns", count=par))]
    if run.outcome == "won":
        verdict = (
            "over" if run.tries > 1 or run.turns > par else "at" if run.turns == par else "under"
        )
        lines = [
            bold(say("run-won", score=score(say, run.result))),
            say(f"run-{verdict}-par", par=say("sum-turns", count=par)),
        ]
        lines += [say("run-hinted")] * (run.help is Help.HINT and not why_unranked)
    lines += ["", share.line(say, scene.view, run, table), ""]
    if why_unranked:
        return "\n".join([*lines, say(why_unranked)])
    return "\n".join(lines + [say("run-sharing", command=scene.command)] * (not others)).rstrip()


def _buttons(scene: Scene, run: Run, extras: Extras) -> Rows:
    table, say, button = scene.table, scene.say, scene.button
    names = [
        button(f"👤 {name}", RunAsButton(run_id=0, player_id=key))
        for key, name in told_apart(say, extras.others).items()
    ]
    groups = [
        button(
            say(
                "button-enter" if name else "button-enter-unnamed", chat=shown_name(name), number=n
            ),
            EnterButton(chat_id=key),
        )
        for n, (key, name) in enumerate(extras.groups.items(), 1)
    ]
    if races.may_try_again(table, run):
        return [
            [button(say("button-try-again"), TryAgainButton(counter=table.counter), primary=True)]
        ]
    if run.outcome:
        review = button(say("button-review"), ReviewButton(), primary=True)
        line = share.line(say, scene.view, run, table)
        sharing = [button(say("button-share"), ShareButton())] * extras.may_share
        sharing += [Button(say("button-copy-line"), copies=line)] * extras.may_copy
        return five_rows([[review], *pack(sharing), *pack(groups), *pack(names)])
    is_text = table.options.text_board
    text = button(
        say("button-picture" if is_text else "button-text"), TextButton(as_text=not is_text)
    )
    moves = turns.move_buttons(scene)
    last = [
        *(
            each if run.help else replace(each, label=say("button-run-hint"))
            for each in turns.hint_buttons(scene)
        ),
        text,
        *[button(say("button-map"), MapButton(page=0))] * is_text,
    ]
    names = [*groups, *names][: MOST_BUTTONS - len(moves) - len(last)] if run.tries == 0 else []
    return five_rows([*pages.rows(moves), *pack(names), *pack(last)])


def review_view(scene: Scene, review: Review, better: Advice | None) -> BoardView:
    say, view = scene.say, scene.view
    back = [
        [scene.button(say("button-back"), MenuButton(name="main", counter=scene.table.counter))]
    ]
    lines = [bold(say("review", best=review.best, count=review.choices))]
    if scene.table.earlier_tries:
        lines.append(say("review-tries"))
    shown: list[Step]
    if review.worst is None or better is None:
        sights, shown = scene.recent_sights, []
        lines.append(say("review-flawless"))
    else:
        sights = record_sights(review.worst.record)
        sight, shown = sights[-1], [review.worst.step, better.step]
        moves = {
            "chosen": view.label(say, sight, review.worst.step),
            "better": view.label(say, sight, better.step),
        }
        why = view.why_better(say, sight, better, review.worst.step)
        lines.append(say("review-worst", why=why, **moves))
    alt = "\n".join(view.text_board(say, sights[-1], shown))
    as_text = partial(BoardView, "\n\n".join([*lines, clip(alt, LONGEST_TEXT // 2)]), back)
    return BoardView(
        "\n\n".join(lines), back, partial(view.painter.picture, sights, shown), alt, as_text
    )
