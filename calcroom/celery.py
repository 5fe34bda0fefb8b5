from celery import Celery

app = Celery("calcroom")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # Request threads queue their tasks on this app too.
