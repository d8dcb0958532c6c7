"""The browser board: its routes, its sign-in and its static files."""
