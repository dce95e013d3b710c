"""A4 handouts: rule cards, dealing checklists, score sheets, and worksheets with their keys."""
