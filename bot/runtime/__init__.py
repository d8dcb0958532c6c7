"""What runs behind the services: the clock, the schedule and the case worker."""
