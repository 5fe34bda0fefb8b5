from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        autodiscover_modules("activity", "tasks")
