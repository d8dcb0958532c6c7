"""A view in, a page of embeds and components out. All wording for Discord lives here."""
