import pytest

from jumblesolver.web import create_app

BODY = {"text": "quiz"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "127.0.0.1:8012"}, 200),
        ({"Host": "[::1]:8012"}, 200),
        ({"Host": "localhost:8012", "Origin": "http://localhost:8012"}, 200),
        ({"Host": "rebound.example:8012"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Host": "localhost:1@example.org"}, 403),
        ({"Host": "localhost:8012/x"}, 403),
        ({"Host": "[::1]x]"}, 403),
        ({"Host": "192.0.2.7:8012"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8012", "Origin": "http://localhost:3000"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),  # Another port of this machine.
        ({"Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_only_this_site_may_post(client, headers, status):
    assert client.post("/api/scrabble", json=BODY, headers=headers).status_code == status


@pytest.mark.parametrize(("use", "status"), [("document", 200), ("image", 403), ("iframe", 403)])
@pytest.mark.parametrize("site", ["cross-site", "same-site"])
def test_another_site_may_link_here_but_not_embed(client, site, use, status):
    headers = {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": use}
    assert client.get("/scrabble", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("host", "status"), [("192.0.2.7:8012", 200), ("laptop:8012", 200), ("rebound.example", 403)]
)
def test_a_shared_server_answers_to_addresses_and_its_own_name(library, host, status):
    client = create_app(library, shared_as={"laptop"}).test_client()
    assert client.post("/api/scrabble", json=BODY, headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://192.0.2.7:8012", 200), ("http://192.0.2.7:3000", 403), ("http://other.example", 403)],
)
def test_on_the_network_a_post_is_judged_by_its_origin_alone(library, origin, status):
    client = create_app(library, shared_as={"laptop"}).test_client()
    headers = {"Host": "192.0.2.7:8012", "Origin": origin}
    assert client.post("/api/scrabble", json=BODY, headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/nowhere"])
def test_every_reply_has_a_strict_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_no_request_can_name_a_file(client, api, file_of):
    path = str(file_of("E\t7"))
    assert client.get("/static/../pyproject.toml").status_code == 404
    assert api.refusal("scrabble", text="e", rubric=path)[0] == "rubric"
    assert api("tokenize", text="e", table=path)["total"] == 0


def test_a_broken_referer_is_ignored(library):
    client = create_app(library).test_client()
    assert client.get("/?word1=AEMT", headers={"Referer": "http://["}).status_code == 200
