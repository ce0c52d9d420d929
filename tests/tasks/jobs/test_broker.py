import base64
import json
import signal
import socket
import subprocess

import pytest
from click.testing import CliRunner
from redis import Redis

from tasks.jobs import BrokerError, State
from tasks.jobs.broker import Broker
from tasks.jobs.queues import queue_name
from tasks.requests import TimelineRequest
from timeloom.cli import main

PASSWORD = "open-sesame"


def with_password(url, password=PASSWORD):
    return url.replace("//", f"//:{password}@")


def test_a_message_is_json_and_holds_only_the_jobs_id(archive, open_jobs, start_redis):
    url = with_password(start_redis("--requirepass", PASSWORD).url)
    job = open_jobs(url).submit(TimelineRequest("whistleblower"))
    with Redis.from_url(url) as redis:
        (raw,) = redis.lrange(queue_name(archive.store), 0, -1)
    message = json.loads(raw)
    assert message["content-type"] == "application/json"
    assert json.loads(base64.b64decode(message["body"]))[:2] == [[job.id], {}]
    assert not [secret for secret in (PASSWORD, "whistleblower", archive.store.location) if secret in raw.decode()]


@pytest.mark.parametrize("command", [["worker"], ["timeline", "flood"]])
def test_a_broker_that_is_down_is_a_clear_error_and_leaves_no_job(archive, start_redis, command):
    redis = start_redis()
    redis.stop()
    where = ["--archive", archive.store.location, "--broker", with_password(redis.url)]
    result = CliRunner().invoke(main, [*command, *where])
    assert result.exit_code == 1
    assert f"Cannot use the broker at {redis.url}" in result.stderr
    assert PASSWORD not in result.stderr
    assert not list(archive.store.ledger.items("job"))


@pytest.mark.parametrize("command", [["worker"], ["timeline", "flood"]])
def test_a_read_only_replica_is_refused_and_leaves_no_job(archive, start_redis, command):
    replica = start_redis("--replicaof", "127.0.0.1", str(start_redis().port))
    result = CliRunner().invoke(main, [*command, "--archive", archive.store.location, "--broker", replica.url])
    assert (result.exit_code, f"{replica.url} is a read-only replica" in result.stderr) == (1, True)
    assert not list(archive.store.ledger.items("job"))


def test_a_broker_with_no_memory_left_is_refused(start_redis):
    with pytest.raises(BrokerError, match="maxmemory"):
        Broker(start_redis("--maxmemory", "1").url).check()


def test_a_finished_timeline_is_given_while_the_broker_is_down(open_jobs, start_redis):
    redis, request = start_redis(), TimelineRequest("flood", method="datewise", match="exact")
    redis.stop()
    made, brokered = open_jobs().run(request), open_jobs(redis.url)
    assert (brokered.submit(request).state, brokered.run(request)) == (State.DONE, made)
    with pytest.raises(BrokerError):
        brokered.submit(TimelineRequest("drought"))


def test_a_certificate_is_checked_whatever_else_the_url_holds(start_redis, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    tls = ["--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    start_redis("--requirepass", "ssl_secret", *tls)
    url, trust = f"rediss://:ssl_secret@127.0.0.1:{port}/0", f"?ssl_ca_certs={certificate}"
    own_certificate = f"?ssl_certfile={certificate}&ssl_keyfile={key}"
    misnamed = url.replace("127.0.0.1", "localhost") + trust
    for untrusted in (url, url + own_certificate, f"{url}?ssl_cert_reqs=", misnamed):
        with pytest.raises(BrokerError, match="certificate verify failed"):
            Broker(untrusted).check()
    with pytest.raises(BrokerError, match="misspelt"):
        Broker(f"{url}?ssl_cert_reqs=misspelt").check()
    Broker(url + trust).check()
    Broker(f"{url}?ssl_cert_reqs=none").check()


def test_a_broker_that_hangs_is_given_up_on(start_redis, monkeypatch):
    monkeypatch.setattr("tasks.jobs.broker._TIMEOUT_SECONDS", 0.2)
    redis = start_redis()
    redis.process.send_signal(signal.SIGSTOP)
    with pytest.raises(BrokerError, match="Timeout"):
        Broker(redis.url).check()


def test_a_wrong_password_is_not_shown(start_redis):
    url = with_password(start_redis("--requirepass", PASSWORD).url, "open-barley")
    with pytest.raises(BrokerError, match="invalid username-password") as raised:
        Broker(url).check()
    assert "barley" not in str(raised.value)


def test_a_workers_log_holds_no_password(open_jobs, start_redis, start_worker, ingest_request, until):
    redis = start_redis("--requirepass", PASSWORD)
    worker = start_worker(with_password(redis.url))
    open_jobs(with_password(redis.url)).run(ingest_request)
    redis.stop()
    until(lambda: "Cannot connect" in worker.log)
    assert PASSWORD not in worker.log


@pytest.mark.parametrize(
    "url",
    [
        *("127.0.0.1:1", "amqp://127.0.0.1:1", "redis://", "redis://127.0.0.1:port"),
        *("redis://127.0.0.1:1/x@127.0.0.1:1", "rediss://:a;b@127.0.0.1:1"),
    ],
)
def test_only_a_redis_url_will_do(url):
    with pytest.raises(BrokerError, match="must be a Redis URL"):
        Broker(url)


def test_another_programs_celery_settings_are_ignored(broker_url, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "memory://")
    app = Broker(broker_url).app
    assert app.connection_for_read().transport_cls == app.connection_for_write().transport_cls == "redis"


def test_a_worker_needs_a_broker(archive):
    result = CliRunner().invoke(main, ["worker", "--archive", archive.store.location])
    assert (result.exit_code, "--broker" in result.stderr) == (2, True)
