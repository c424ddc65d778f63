"""The two languages say the same things, and each says them properly."""

import json
from collections import Counter
from importlib import resources
from string import Formatter

import pytest

from jukras import IllegalMove, bots
from jukras.records import BadRecord
from jukras.rules import errors
from jukras.rules.flow import Phase
from jukras.rules.variants import RULE_NAMES, VARIANTS
from jukras.words import LANGUAGES, Words, system_language
from jukras.words.catalogue import PLACEHOLDER
from tests.support.deals import played

PLURAL_FORMS = {"en": {"one", "other"}, "lt": {"one", "few", "other"}}
EN, LT = Words("en"), Words("lt")


def files(language):
    """Each file's (key, message) pairs as written, so that a repeated key shows."""
    folder = resources.files("jukras.words") / language
    return {
        file.name: json.loads(file.read_text(encoding="utf-8"), object_pairs_hook=list)
        for file in folder.iterdir()
    }


def placeholders(message):
    forms = [message] if isinstance(message, str) else dict(message).values()
    return {found for form in forms for found in PLACEHOLDER.findall(form)}


def names(message):
    return {name for name, _ in placeholders(message)}


@pytest.mark.parametrize("area", sorted(files("en") | files("lt")))
def test_both_languages_have_the_same_keys_and_placeholders(area):
    english, lithuanian = ({key: names(text) for key, text in files(code)[area]} for code in LANGUAGES)
    assert english == lithuanian


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_written_twice(language):
    counts = Counter(key for pairs in files(language).values() for key, _ in pairs)
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_plural_has_its_languages_forms_and_every_form_named_exists(language):
    catalogue = Words(language).catalogue
    forms = set(catalogue) | {key.rpartition(".")[0] for key in catalogue}
    for key, message in catalogue.items():
        assert isinstance(message, str) or set(message) == PLURAL_FORMS[language], key
        assert {form for _, form in placeholders(message)} - {""} <= forms, key


def test_every_refusal_rule_variant_level_and_question_has_its_words():
    keys = [f"ask.{phase}" for phase in Phase]
    for prefix, items in (("rule", RULE_NAMES), ("variant", VARIANTS), ("level", bots.LEVELS)):
        keys += [f"{prefix}.{item}{part}" for item in items for part in ("", ".about")]
    for kind in (errors.IllegalMove, errors.NotAMove, errors.BadRules, errors.BadSetup, BadRecord):
        keys += [f"refusal.{code}" for code in kind.MESSAGES]
    assert [key for key in keys if not EN.has(key)] == []


@pytest.mark.parametrize("kind", [errors.BadRules, errors.BadSetup])
def test_a_refusals_words_need_no_value_that_it_lacks(kind):
    for code, message in kind.MESSAGES.items():
        assert names(EN.catalogue[f"refusal.{code}"]) <= {name for _, name, *_ in Formatter().parse(message)}


def test_lithuanian_counts_take_three_forms():
    said = ", ".join(LT("points", count=count) for count in (0, 1, 2, 9, 10, 11, 19, 21, 22, 111))
    assert said == (
        "0 taškų, 1 taškas, 2 taškai, 9 taškai, 10 taškų, 11 taškų, 19 taškų, 21 taškas, 22 taškai, 111 taškų"
    )
    assert [EN("points", count=count) for count in (0, 1, 21)] == ["0 points", "1 point", "21 points"]


def test_a_card_is_declined():
    cases = [LT.card("JD", case) for case in ("nom", "gen", "acc")]
    assert cases == ["būgnų berniukas", "būgnų berniuko", "būgnų berniuką"]
    assert (EN.card("TC"), LT.move("discard TC")) == ("ten of clubs", "Padėti į šalį kryžių dešimtakę")


def test_a_refused_card_is_explained_in_both_languages():
    deal = played("two-handed", "AH KH QH 9C TC / JD AS KS QS 9S", "9H", "order, discard 9H, AH")
    with pytest.raises(IllegalMove) as refused:
        deal.apply("AS")
    assert EN.refusal(refused.value) == "Hearts were led, and your jack of diamonds is a heart now."
    assert LT.refusal(refused.value) == "Išleisti čirvai, o jūsų būgnų berniukas dabar yra čirvas."


def test_a_name_that_looks_like_a_placeholder_stays_text():
    assert EN.did("{card}", "give AS") == "{card} gave the ace of spades"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "lt_LT.UTF-8"}, "lt"),
        ({"LANG": "lt_LT.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "lt_LT"}, "lt"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "pl:lt:en"}, "lt"),
        ({"LANG": "C", "LANGUAGE": "lt"}, "en"),
        ({"LANG": "lv_LV.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language
