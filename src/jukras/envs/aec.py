"""The environment itself: a `Deal` behind PettingZoo's turn-based interface."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from jukras.envs.encoding import ACTIONS, SIZE, observe
from jukras.rules import Deal, Rules, View
from jukras.rules.scoring import net_points
from jukras.rules.shuffle import seed_text, seeded_deal
from jukras.rules.variants import whole_number


class EuchreEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "jukras_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seed, self._episode = seed_text(None), 0
        self._deal: Deal | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the seed's next deal, or take the `Deal` in `options["deal"]`."""
        if seed is not None:
            self._seed, self._episode = seed_text(seed), 0
        deal = (options or {}).get("deal") or seeded_deal(self.rules, self._seed, self._episode)
        if not isinstance(deal, Deal) or deal.rules != self.rules or deal.turn is None:
            raise ValueError("options['deal'] must be an unfinished Deal under this environment's rules")
        self._deal = deal
        self._episode += 1
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[deal.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def step(self, action: int | None) -> None:
        """An illegal action raises `IllegalMove` and changes nothing."""
        deal = self._current_deal()
        if not self.agents:
            raise RuntimeError("the episode is over: call reset()")
        if deal.is_over:
            self._was_dead_step(action)
            return
        index = whole_number(action)
        if index is None or not 0 <= index < len(ACTIONS):
            raise ValueError(f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r}")
        self._deal = deal = deal.apply(ACTIONS[index])
        if deal.turn is None:
            self.rewards = {
                agent: net_points(self.rules, deal.points, s) for s, agent in enumerate(self.agents)
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[deal.turn]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """The agent's `View`, from which one of `jukras.bots` can choose its move."""
        return self._current_deal().view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        return observe(self.view(agent))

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

    def _current_deal(self) -> Deal:
        if self._deal is None:
            raise RuntimeError("nothing has been dealt yet: call reset()")
        return self._deal
