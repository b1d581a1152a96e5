"""The art of the podium of the week's cup."""
