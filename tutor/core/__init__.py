"""Cards, a deal, refusals, score lines and messages. It imports nothing else of ours."""
