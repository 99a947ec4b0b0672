"""What Exi records: of a character, of a sheet and of a fight."""
