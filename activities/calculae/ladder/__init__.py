"""The robot ladder: ten robots to beat, one after another."""
