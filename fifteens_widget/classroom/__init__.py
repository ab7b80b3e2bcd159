"""`fifteens class`: a room of pupils on one laptop, and a live view for their teacher."""
