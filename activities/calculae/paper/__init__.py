"""Playing with a real pack: worksheets, cards to cut out, and checking a hand."""
