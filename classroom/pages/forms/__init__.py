"""What teachers fill in. The services have the last word on what is valid."""
