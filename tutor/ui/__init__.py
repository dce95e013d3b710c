"""The parts that screens are made of: typed blocks and commands, tables and score sheets."""
