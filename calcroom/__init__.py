"""The site: settings, routes, server, worker and command line."""
