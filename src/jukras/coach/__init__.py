"""Advice, review and the first lesson. Only the modules that sample deals load Numba."""
