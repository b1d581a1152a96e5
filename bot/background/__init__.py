"""What runs unasked: the couriers, the timekeeper and upkeep."""
