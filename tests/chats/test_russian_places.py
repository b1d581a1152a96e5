"""Places as a Russian sentence has them."""

import pytest

from bot.typed.offsets import read_offset
from bot.typed.places import read_place
from bot.typed.reading import in_play

RUSSIAN = in_play("ru")
PLACES = {
    "Europe/Moscow": "в Казани|Казани|под Казанью|в Нижнем Новгороде|из Нижнего Новгорода|в Орле"
    "|в Ростове-на-Дону|в ростове на дону|в Набережных Челнах|из Чебоксар|из Химок|в Сочи|в Туле"
    "|в Йошкар-Оле|в Грозном|в Питере|в Татарстане|в Подмосковье|по московскому времени"
    "|живём в деревне под Тверью|в Кирове Калужской области|в Казань|в Иванове|в Ельце",
    "Europe/Kirov": "в Кирове",
    "Europe/Samara": "самарское время|в Республике Удмуртия",
    "Asia/Yekaterinburg": "из Перми|в уфе|на Урале|в Свердловской области|Пермский край"
    "|в Перми, в России|в г. Перми|в Гадюкине, Челябинская обл.|по екатеринбургскому времени",
    "Asia/Novosibirsk": "по Новосибирску|по новосибирскому",
    "Asia/Vladivostok": "во Владивостоке|в Приморском крае",
    "Asia/Kamchatka": "на Камчатке|в Петропавловске-Камчатском",
    "Asia/Anadyr": "с Чукотки",
    "Europe/Berlin": "в Германии|из Кёльна|в Бонне",
    "Asia/Brunei": "в Брунее",
    "Europe/Minsk": "в Беларуси|из Белоруссии",
    "Europe/Amsterdam": "в Нидерландах",
    "Africa/Cairo": "в Египте",
    "Asia/Seoul": "в Южной Корее",
    "America/Lima": "в Перу",
    "America/Santo_Domingo": "в Доминиканской Республике",
    "America/Chicago": "в Техасе",
    "": "в Нарнии|на Марсе|дома|в школе|на даче|в деревне|в селе|в море|из бани|у мамы|на востоке"
    "|в кафе|не в Москве|в|по",
}


@pytest.mark.parametrize("zone", PLACES)
def test_a_declined_name_is_its_place_and_another_word_is_none(zone):
    found = {place: read_place(place, RUSSIAN) for place in PLACES[zone].split("|")}
    assert found == {place: zone.split() for place in found}


def test_a_place_with_several_zones_is_asked_about_in_any_case():
    for declined, plain in (("в России", "Россия"), ("из Сибири", "Сибирь"), ("в США", "США")):
        assert len(found := read_place(declined, RUSSIAN)) > 1
        assert found == read_place(plain, RUSSIAN)


def test_an_offset_may_count_from_moscow_in_any_words():
    assert {read_offset(text, RUSSIAN) for text in ("+2 по Москве", "по мск +2")} == {"UTC+05:00"}


async def test_a_chat_takes_a_declined_place(chat):
    chat.languages["Ann"] = "ru"
    assert "Екатеринбург" in (await chat.say("Ann", "/rally zone в Перми")).text
