from importlib import import_module

from django.apps import AppConfig


class CalcroomConfig(AppConfig):
    name = "calcroom"

    def ready(self) -> None:
        import_module("calcroom.celery")
        import_module("calcroom.checks")
