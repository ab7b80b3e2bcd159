"""Many deals played with one strategy, and how often they are won."""
