"""One learner's session: messages in, scenes out, and the routes between screens."""
