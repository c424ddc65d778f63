"""Train a linear policy to copy `club` in the PettingZoo environment, then enter it in the arena.

python examples/train_bot.py [DEALS]
"""

import sys
from functools import partial

import numpy as np

from jukras import arena, bots, envs

VARIANT = "two-handed"
LEARNING_RATE = 0.05


def policy(weights, observation):
    scores = weights[np.flatnonzero(observation["observation"])].sum(axis=0)
    odds = np.exp(scores - scores.max()) * observation["action_mask"]
    return odds / odds.sum()


def train(deals):
    env, teacher = envs.env(VARIANT), bots.load("club")
    weights = np.zeros((env.observation_space("player_0")["observation"].shape[0], len(envs.ACTIONS)))
    for seed in range(deals):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            observation, _reward, over, _, _ = env.last()
            action = None
            if not over:
                action = envs.ACTIONS.index(teacher.choose(env.view(agent)))
                error = policy(weights, observation)
                error[action] -= 1
                weights[np.flatnonzero(observation["observation"])] -= LEARNING_RATE * error
            env.step(action)
    return weights


class Pupil:
    def __init__(self, weights):
        self.weights = weights

    def choose(self, view):
        return envs.ACTIONS[policy(self.weights, envs.observe(view)).argmax()]


if __name__ == "__main__":
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
    result = arena.run(
        partial(Pupil, train(deals)), "random", rules=VARIANT, deals=500, seed="test", workers=1
    )
    print(f"Against random: {result.points:+.2f} ± {result.margin:.2f} points a deal")
