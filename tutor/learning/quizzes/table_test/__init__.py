"""The table test: refereeing and scoring fresh deals with no help."""
