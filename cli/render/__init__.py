"""All wording. It imports no Typer, so a bot can use it too."""
