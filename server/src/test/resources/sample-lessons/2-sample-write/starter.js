// Walk to the end.
