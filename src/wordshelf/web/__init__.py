"""Phones and tablets as screens of a table: the server, the lobby, and the page that they load."""
