"""The games. This package knows seats, never people."""
