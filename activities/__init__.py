"""What a child plays in class. Each package registers itself, and none imports another."""
