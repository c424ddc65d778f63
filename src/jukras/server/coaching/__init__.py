"""The coach's routes. Whatever needs Numba is a job for the workers, so this process never loads it."""
