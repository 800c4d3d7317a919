"""What docs/deployment.md promises of the container files. No image is built here."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
COMPOSE = (ROOT / "docker-compose.yml").read_text("utf-8")
SERVICES = yaml.safe_load(COMPOSE)["services"]
DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")


def test_every_port_is_published_on_loopback():
    ports = [port for service in SERVICES.values() for port in service["ports"]]
    assert {port.split(":")[0] for port in ports} == {"127.0.0.1"}


def test_no_secret_has_a_default():
    assert set(re.findall(r"(?<!\$)\$\{(\w+)(:?.)", COMPOSE)) == {
        ("NEO4J_PASSWORD", ":?"),
        ("RIDDLEGRAPH_TOKEN", ":?"),
        ("RIDDLEGRAPH_BASE_URL", ":-"),
    }


def test_the_api_waits_for_a_healthy_database_whose_data_is_on_a_volume():
    assert SERVICES["api"]["depends_on"]["neo4j"]["condition"] == "service_healthy"
    assert "cypher-shell" in SERVICES["neo4j"]["healthcheck"]["test"][1]
    assert "neo4j-data:/data" in SERVICES["neo4j"]["volumes"]


def test_the_image_checks_its_health_and_does_not_run_as_root():
    assert re.search(r"^HEALTHCHECK .*\n.*/health", DOCKERFILE, re.MULTILINE)
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == ["10001"]
