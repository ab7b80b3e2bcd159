"""What can be proved about a position or a game by someone who sees every card."""
