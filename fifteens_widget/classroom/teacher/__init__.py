"""What the teacher sees and does."""
