"""Use cases: load, step, save. They return views, raise refusals, and know no front end."""
