"""An error that Redis answers with ends a Celery worker, where a lost connection does not."""

import redis

from tests.support.processes import Lesson, free_port, redis_server, wait_until


def test_a_worker_that_redis_refuses_shows_and_comes_back(server, tmp_path):
    with redis_server(tmp_path) as (_process, url), redis.from_url(url) as broker:
        server.env["REDIS_URL"] = url
        lesson, health = Lesson(server.start()), server.client()
        admin = server.client(cookies={"sessionid": server.credentials("teacher")[1]})
        wait_until(lambda: health.get("/healthz").text == "ok\n")

        broker.replicaof("127.0.0.1", free_port())  # As a primary becomes after a failover.
        reply = wait_until(lambda: (got := health.get("/healthz")).is_error and got)
        assert (reply.status_code, "The worker has stopped" in reply.text) == (503, True)
        assert health.get("/healthz?for=proxy").is_success
        wait_until(lambda: "The worker is not running" in admin.get("/teach/").text)

        broker.replicaof("NO", "ONE")
        wait_until(lambda: health.get("/healthz").text == "ok\n")
        assert "The worker is not running" not in admin.get("/teach/").text
        lesson.post(f"{lesson.path}family-reports/")
        wait_until(lambda: server.query("SELECT 1 FROM classroom_familypdf"))
    assert "Traceback" not in server.output
