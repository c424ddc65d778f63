"""What is behind the rule chooser, a table's list of rules and "How to play"."""

from functools import lru_cache

from jukras.protocol.common import described
from jukras.protocol.rule_form import Preset, RuleChoice, RuleField, RuleForm
from jukras.rules.cards import PACKS, Card
from jukras.rules.choices import GROUPS, every_value, has_effect, objection
from jukras.rules.facts import Facts
from jukras.rules.flow import advance, opening
from jukras.rules.moves import ORDER
from jukras.rules.named_sets import NAMED_SETS
from jukras.rules.scoring import rubber_points_for
from jukras.rules.variants import CHOICES, VARIANTS, Rules, house_rules, rule_values, variant
from jukras.table.options import changed_rules

PRESETS = VARIANTS | NAMED_SETS


def rule_form(choice: RuleChoice) -> RuleForm:
    rules = changed_rules(variant(), choice.variant, choice.rules)
    return _form(rules.name, rules)


@lru_cache(maxsize=256)
def _form(name: str, rules: Rules) -> RuleForm:
    """Equal rules may be of different variants, so the name is part of the cache's key."""
    example = Facts(advance(opening(rules, 0, Card("TH")), 1, ORDER))
    order, pack = example.ranking, PACKS[rules.pack]
    groups = {group: [rule for rule in names if has_effect(rules, rule)] for group, names in GROUPS.items()}
    return {
        "variant": name,
        "values": rule_values(rules),
        "sides": rules.sides,
        "groups": [
            {"name": group, "fields": [_field(rules, rule) for rule in names]}
            for group, names in groups.items()
            if names
        ],
        "presets": [_preset(*named) for named in PRESETS.items()],
        "pack": pack,
        "plain_suit": order.arranged(card for card in pack if order.suit[card] == "S"),
        "trumps": order.arranged(card for card in pack if order.suit[card] == "H"),
        "marks": example.marks,
        "rubber_points": [rubber_points_for(rules, points) for points in range(rules.game_points)],
    }


def _field(rules: Rules, rule: str) -> RuleField:
    objections = {value: objection(rules, rule, value) for value in every_value(rule)}
    choices = [value for value, found in objections.items() if found is None]
    barred = next(filter(None, objections.values()), None) if rule in CHOICES or len(choices) == 1 else None
    return {
        "name": rule,
        "value": getattr(rules, rule),
        "choices": choices,
        "barred": described(barred) if barred else None,
        "usual": getattr(VARIANTS[rules.name], rule),
    }


def _preset(name: str, rules: Rules) -> Preset:
    return {"name": name, "variant": rules.name, "rules": house_rules(rules)}
