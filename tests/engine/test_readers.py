"""Board files and records: read as people save them, or refused in plain words."""

import codecs
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES
from bot.views.words import LANGUAGES, words
from engine.faults import Invalid
from engine.record import EarlyEnd, read_board, read_record
from tests.support.boards import EXAMPLES, HUT, SKY, as_toml, hut, sky, star_house

HUT_GAME = json.loads((EXAMPLES / "hut-game.json").read_bytes())
SKY_GAME = json.loads((EXAMPLES / "sky-game.json").read_bytes())


def replayed(raw, games):
    return read_record(raw, games).last_position()


def faults(reader, raw):
    with pytest.raises(Invalid) as caught:
        reader(raw, GAMES)
    return "\n".join(words("en").faults(caught.value))


SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without bom": lambda text: text.encode("utf-16-be"),
    "american": lambda text: text.replace("colour", "color").encode(),
    "capitals": lambda text: text.replace('"red"', '"Red"').replace('"c4"', '"C4"').encode(),
    "key case": lambda text: text.replace("start", "Start").replace("game", "GAME").encode(),
    "spaces": lambda text: text.replace('"blue"', '" blue "').replace('"k"', '"K "', 1).encode(),
    "full width": lambda text: text.replace('"lamp"', '"ｌａｍｐ"').encode(),
    "pasted": lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(how):
    for board in (HUT, SKY):
        assert read_board(SAVED[how](board.decode()), GAMES) == read_board(board, GAMES)
    for record in (HUT_GAME, SKY_GAME):
        text = json.dumps(record, indent=1)
        assert replayed(SAVED[how](text), GAMES) == replayed(text.encode(), GAMES)


def test_letter_case_means_nothing_in_a_records_optional_keys():
    record = HUT_GAME | {"moves": []}
    ended = record | {"Ended_Early": {"Why": "Resigned", "Winners": ["Witch"]}}
    found = read_record(json.dumps(ended).encode(), GAMES).ended_early
    assert found == EarlyEnd("resigned", ("witch",))
    with pytest.raises(Invalid, match="record-rules"):
        read_record(json.dumps(record | {"Rules_Version": 2}).encode(), GAMES)


def test_names_may_be_in_any_script_even_without_quotes():
    text = HUT.decode().replace('"a"', '"печь"').replace("\na = ", "\nПечь = ")
    _, house = read_board(text.replace("Hut", "Избушка = 家").encode(), GAMES)
    assert (house.start["gretel"], house.name) == ("Печь", "Избушка = 家")


def with_field(name, **field):
    return hut()["fields"] | {name: hut()["fields"].get(name, {}) | field}


def renamed(data, old, new):
    return {new if key == old else key: value for key, value in data.items()}


def with_a_long_walk(steps):
    far = "a field with a long name, far from home"
    fields = with_field(far, colour="red", at=[0, 3])
    return hut(fields=fields, paths=[*hut()["paths"], ["h", far] * (steps // 2)])


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (hut(fields=with_field("a", colour="pink")), "“fields.a.colour” has “pink”"),
        (hut(keys=["b", "f", "q"]), "“keys” names the field “q”"),
        (hut(name="x" * 101), "too long: 101 characters, and the limit is 100"),
        (sky(name="я" * 100_000), "too long: 100,000 characters, and the limit is 100"),
        (hut(rooms={"x" * 41: ["a"]}), "too long: 41 characters, and the limit is 40"),
        (hut(fields=with_field("x" * 41, colour="red", at=[9, 9])), "1 to 40 visible characters"),
        (with_a_long_walk(3300), "the board takes more than 64 kB"),
        (
            hut(fields=with_field("t", colour="red", at=[4, 2]), arrows=[list("dxyz"), list("kt")]),
            "A trap with no way out, to a key or to the door: t",
        ),
        (
            hut(
                fields=with_field("t", colour="red", at=[4, 2]),
                start={"gretel": "a", "hansel": "h", "witch": "t"},
            ),
            "The Witch has no move on “t”",
        ),
        (hut(fields=with_field("b", at=[0, 0])), "“a” and “b” are drawn on top of each other"),
        (hut(fields=with_field("b", at=[1e300, 0])), "coordinates of “b” are too large"),
        (hut(fields=with_field("Finish", colour="red", at=[9, 9])), "reserved"),
        (hut(colours=["red", "yellow", "green", "blue", "white"]), "“white” is on the die"),
        (hut(start={"gretel": "a", "hansel": "a", "witch": "k"}), "“start” has “a” twice"),
        (hut(start={"gretel": "x", "hansel": "a", "witch": "k"}), "in the exit lane"),
        (renamed(hut(), "brooms", "broms"), "“broms” is not a known key. Did you mean “brooms”?"),
        (renamed(hut(), "keys", "kyes"), "Did you mean “keys”?"),
        (renamed(hut(), "game", "title"), "“game” is missing"),
        (hut(keys="b"), "“keys” must be a list"),
        (hut(game="chess"), "“chess”, which is not one of: gingerbread, rally"),
        (star_house(201), "the limit is 200"),
        (sky(size=[13, 6]), "2 to 12"),
        (sky(starts=["c4", "d4", "d3", "z9"]), "“z9”, which is not a cell from a1 to f6"),
        (sky(cards=["U", "UU", "UR", "RD", "UUL"]), "“UR” and “RD” are the same when turned"),
        (sky(cards=["U", "UU", "UR", "UUL", "UUUUUU"]), "“UUUUUU” doesn’t fit"),
        (sky(cards=["UU", "UR", "UL", "UURR", "UUUU"]), "can’t reach the lamp castle"),
        (sky(pockets=40), "from 0 to 24"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_faulty_board_is_refused_with_its_cause(board, message):
    assert message in faults(read_board, as_toml(board))


IN_THE_LANE = "is in the exit lane, where the arrows let no child back"
CLOSET = with_field("t", colour="red", at=[4, 2])


@pytest.mark.parametrize(
    ("board", "blamed", "cause"),
    [
        (hut(keys=["b", "f", "y"]), "y", IN_THE_LANE),
        (hut(keys=["z", "f", "x"]), "zx", IN_THE_LANE),
        (hut(keys=["x", "y", "z"]), "xyz", IN_THE_LANE),
        (
            hut(keys=["y", "z", "b"], arrows=[list("dxy")], paths=[*hut()["paths"], list("yz")]),
            "yz",
            IN_THE_LANE,
        ),
        (hut(keys=list("bft"), fields=CLOSET, arrows=[list("dxyz"), list("kt")]), "t", "dead end"),
        (hut(keys=list("bft"), fields=CLOSET, arrows=[list("dxyz"), list("tk")]), "t", "reach"),
        (hut(keys=list("tbf"), fields=CLOSET), "t", "can’t reach"),
    ],
)
def test_only_the_key_that_is_out_of_place_is_blamed(board, blamed, cause):
    told = [line for line in faults(read_board, as_toml(board)).split("\n") if "key on" in line]
    assert [line.split("“")[1][0] for line in told] == list(blamed)
    assert all(cause in line for line in told)


def test_a_board_may_reach_its_limits_and_one_that_is_stored_may_pass_them():
    for board in (hut(name="я" * 100, rooms={"я" * 40: ["a"]}), with_a_long_walk(2600)):
        assert read_board(as_toml(board), GAMES)
    past = {"name": "x" * 100_000, "rooms": {"x" * 500: ["a"]}}
    for record in (HUT_GAME, SKY_GAME):
        assert replayed(json.dumps(record | {"board": record["board"] | past}).encode(), GAMES)


@pytest.mark.parametrize("key", ["format", "rules_version"])
def test_a_fault_spells_a_value_as_the_file_does(key):
    for written in ("null", "false", '["один", true]', '{"a": null}', "2000", "1.5", "NaN"):
        raw = json.dumps(SKY_GAME | {key: "@"}).replace('"@"', written).encode()
        assert f"“{written}”" in faults(replayed, raw)
    assert replayed(json.dumps(SKY_GAME | {key: "1"}).encode(), GAMES)


def test_every_fault_is_named_at_once():
    board = hut(keys=["b", "f", "q"], fields=with_field("a", colour="pink", at=[1, 0]))
    told = faults(read_board, as_toml(renamed(board, "brooms", "broms")))
    assert all(cause in told for cause in ("“q”", "“pink”", "on top of each other", "“broms”"))


def test_commas_in_comments_and_text_are_no_entries():
    assert read_board(HUT + b"# " + b"," * 20_000, GAMES)
    assert read_board(as_toml(hut(about="," * 20_000)), GAMES)


def test_keys_for_the_pictures_sake_are_allowed():
    assert read_board(as_toml(hut(title="Home", theme={"snow": True})), GAMES)[1].name == "Hut"


def rally_setup(**changes):
    return SKY_GAME | {"setup": SKY_GAME["setup"] | changes}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (rally_setup(pockets=["a6"]), "The pocket a6 is on a castle"),
        (rally_setup(pockets=["c1"]), "The pocket c1 is in the bottom row"),
        (rally_setup(pockets=["c3"]), "The pocket c3 is on a start circle"),
        (rally_setup(starts={"red": "c4", "blue": "c4"}), "red and blue, start on one cell, c4"),
        (rally_setup(starts={"red": "c4"}), "“setup.starts.blue” is missing"),
        (SKY_GAME | {"moves": ["fly RD", "fly UUU"]}, "Step 2, “fly UUU”, uses an unknown card"),
        (SKY_GAME | {"moves": ["fly RD", "fly RR"]}, "Step 2, “fly RR”, is illegal"),
        (SKY_GAME | {"options": {"sky": "cloudy"}}, "not one of: marked, open, memory"),
        (SKY_GAME | {"format": 2}, "format “2”"),
        (SKY_GAME | {"board": HUT_GAME["board"]}, "“board.game” has “gingerbread”"),
        (HUT_GAME | {"seats": ["witch", "gretel"]}, "and then witch"),
        (HUT_GAME | {"moves": [*HUT_GAME["moves"], "wait"]}, "the game is already over"),
        (HUT_GAME | {"moves": ["wait"] * 20_001}, "the limit is 20,000"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_faulty_record_is_refused_with_its_cause(record, message):
    assert message in faults(replayed, json.dumps(record).encode())


@pytest.mark.parametrize(
    ("reader", "raw", "message"),
    [
        (read_board, b"", "empty"),
        (read_board, b"#" * 300_000, "larger than 256 kB"),
        (read_board, b"a = " + b"[" * 5000, "more than 16 deep"),
        (read_board, b"a = [" + b"1," * 10_000 + b"]", "too many keys and values"),
        (read_board, b"a." * 100_000 + b"a = 1", "more than 16 deep"),
        (read_board, b"a = 1\nb = 'caf\xe9'", "Line 2 is not UTF-8"),
        (read_board, codecs.BOM_UTF8 + b"a = 1\n\xe9", "Line 2 is not UTF-8"),
        (read_board, b"a = 1\nb = [1 2]", "Line 2 is not valid TOML"),
        (read_board, b"a = " + b"9" * 10_000, "not valid TOML"),
        (replayed, b"[" * 100_000, "more than 16 deep"),
        (replayed, b"[]", "one JSON object"),
        (replayed, b'{"moves": [], "moves": []}', "“moves” is given twice"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(reader, raw, message):
    assert message in faults(reader, raw)


WORDS = st.sampled_from(["a", "k", "red", "finish", "c4", "a0", "U", "lamp", "witch", "", "\ud800"])
VALUES = st.recursive(
    WORDS | st.integers() | st.floats() | st.booleans() | st.none() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


def mutated(value, data):
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 0:
        return data.draw(VALUES)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = mutated(copy[key], data)
    if data.draw(st.integers(0, 9)) == 0:
        del copy[key]
    return copy


def assert_read_or_refused(reader, raw, caplog):
    try:
        assert reader(raw, GAMES)
    except Invalid as invalid:
        for language in LANGUAGES:
            told = "".join(words(language).faults(invalid))
            assert told.encode()
            assert all(word.encode() in raw for word in re.findall("None|True|False", told))
    assert not caplog.records


@settings(max_examples=400)
@given(st.sampled_from([HUT_GAME, SKY_GAME]), st.data())
def test_any_change_to_a_record_is_read_or_clearly_refused(caplog, record, data):
    assert_read_or_refused(replayed, json.dumps(mutated(record, data)).encode(), caplog)


@settings(max_examples=400)
@given(st.sampled_from([HUT, SKY]), st.data())
def test_any_change_to_a_board_file_is_read_or_clearly_refused(caplog, board, data):
    start = data.draw(st.integers(0, len(board)))
    splice = data.draw(st.binary(max_size=3) | st.sampled_from([b"nan", b"1e99", b'"a"', b"-1"]))
    raw = board[:start] + splice + board[start + data.draw(st.integers(0, 12)) :]
    assert_read_or_refused(read_board, raw, caplog)
