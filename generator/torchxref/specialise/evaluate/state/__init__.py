"""What an evaluation holds: its values, its frames and the library's source."""
