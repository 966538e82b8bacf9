"""What a call is: an operation to write, source to follow, or something to run."""
