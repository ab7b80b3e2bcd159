"""What a pupil meets: joining, their pages, and the way from a kernel to the records."""
