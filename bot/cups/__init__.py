"""The week's cup: a way of playing that adds up what the others score."""
