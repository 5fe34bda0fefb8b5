"""The REST API. It holds no rules and no queries of its own."""
