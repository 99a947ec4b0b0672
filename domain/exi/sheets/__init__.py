"""What a sheet holds, and what makes it sound and lawful."""
