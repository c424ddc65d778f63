"""The flow of a deal on bit masks, compiled by Numba, and the one sampler of unseen cards."""

from jukras.kernel.simulate import random_deals

__all__ = ["random_deals"]
