"""Reading what people type: names, dates and times."""
