"""Every read for dashboards, as dataclasses."""
