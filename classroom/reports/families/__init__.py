"""What each child's page for their family says."""
