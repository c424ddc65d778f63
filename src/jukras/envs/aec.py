"""The environment itself: a `Match` behind PettingZoo's turn-based interface."""

import warnings
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from jukras.envs.encoding import HIDDEN_SHAPES, encoding_for, hidden_cards, observe
from jukras.rules import Deal, Match, Rules, View
from jukras.rules.scoring import net_points
from jukras.rules.shuffle import seed_text, seeded_deal
from jukras.rules.variants import whole_number

MOST_DEALS = 1000
"""A match is cut off after so many, since agents that always pass would never end it."""


class EuchreEnv(AECEnv):  # type: ignore[misc]
    metadata: dict[str, Any]
    RENDER_MODES: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(self, rules: Rules, render_mode: str | None, version: int, episode: str) -> None:
        super().__init__()
        encoding = encoding_for(rules, version)
        if render_mode not in (None, *self.RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        if episode != "deal" and (episode != "match" or version == 0):
            raise ValueError(f"episode must be 'deal' or, with version=1, 'match', not {episode!r}")
        self.rules, self.render_mode, self.version, self.episode = rules, render_mode, version, episode
        self.metadata = {
            "name": f"jukras_v{version}",
            "render_modes": self.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.actions = encoding.actions
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoding.highest(encoding.shapes), dtype=encoding.dtype),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        if version >= 1:
            highest = encoding.highest(encoding.shapes | HIDDEN_SHAPES)
            self.state_space = spaces.Box(0, highest, dtype=encoding.dtype)
        self._seed, self._episodes = seed_text(None), 0
        self._match: Match | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the seed's next episode, at `options["score"]` and with `options["deal"]` if given."""
        run = (self._seed, self._episodes) if seed is None else (seed_text(seed), 0)
        self._match = self._opening(*run, options or {})
        self._seed, self._episodes = run[0], run[1] + 1
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._match.turn or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def step(self, action: int | None) -> None:
        """An illegal action raises `IllegalMove` and changes nothing."""
        match, deal = self._position()
        if not self.agents:
            raise RuntimeError("the episode is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        index = whole_number(action)
        if index is None or not 0 <= index < len(self.actions):
            raise ValueError(f"an action is a whole number from 0 to {len(self.actions) - 1}, not {action!r}")
        if self.episode == "match":
            self._match = match = match.apply(self.actions[index])
            gains = tuple(int(seat in match.winners) for seat in range(self.rules.players))
        else:
            deal = deal.apply(self.actions[index])
            self._match = match = replace(match, deal=deal)
            gains = deal.points
        if match.turn is None:
            self.rewards = {agent: net_points(self.rules, gains, s) for s, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[match.turn]
            self.truncations = dict.fromkeys(self.agents, len(match.deals) >= MOST_DEALS)
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """The agent's `View`, from which one of `jukras.bots` can choose its move."""
        return self._position()[0].view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return observe(self.view(agent), self.version)

    def state(self) -> NDArray[Any]:
        """The first agent's observation and every hidden card, for a central critic."""
        if self.version == 0:
            raise NotImplementedError("state() needs version=1")
        seen = self.observe(self.possible_agents[0])["observation"]
        return np.concatenate([seen, hidden_cards(self._position()[1])])

    def render(self) -> str | None:
        """The table as the agent on turn sees it."""
        view = self.view(self.agent_selection)
        text = (
            f"{self.agent_selection} holds {' '.join(view.hand) or 'nothing'}; dealer player_{view.dealer}, "
            f"upcard {view.upcard}; moves: {', '.join(move for _, move in view.history) or 'none'}"
        )
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _opening(self, seed: str, number: int, options: dict[str, Any]) -> Match:
        # PettingZoo's own tests pass an option of theirs, so an unknown one cannot be refused.
        if unknown := options.keys() - {"deal", "score"}:
            warnings.warn(f"reset() takes the options 'deal' and 'score', not {unknown}", stacklevel=3)
        score = options.get("score")
        if self.version == 0 and score is not None:
            raise ValueError("version 0 of the environment has no score: use version=1")
        if self.episode == "match":
            match = Match.start(self.rules, f"{seed}:{number}" if number else seed, score=score)
        else:
            match = Match.start(self.rules, score=score, auto_deal=False)
        deal = options.get("deal") or match.deal or seeded_deal(self.rules, seed, number)
        if not isinstance(deal, Deal) or deal.rules != self.rules or deal.turn is None:
            raise ValueError("options['deal'] must be an unfinished Deal under this environment's rules")
        return replace(match, deal=deal)

    def _position(self) -> tuple[Match, Deal]:
        if self._match is None or self._match.deal is None:
            raise RuntimeError("nothing has been dealt yet: call reset()")
        return self._match, self._match.deal
