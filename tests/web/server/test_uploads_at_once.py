import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from jumblesolver import imaging


def pdf_of_text():
    """Fonts are what PDFium's documents share, so a page that is only a picture would not do."""
    fonts = "Times-Roman", "Times-Italic", "Helvetica", "Helvetica-Bold", "Courier"
    named = " ".join(f"/{font} <</Type/Font/Subtype/Type1/BaseFont/{font}>>" for font in fonts)
    text = " ".join(
        f"BT /{font} {size} Tf 9 9 Td (The quick brown fox jumps over a lazy dog) Tj ET"
        for font in fonts
        for size in range(4, 30)
    )
    return f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 40]/Contents 4 0 R
/Resources <</Font <<{named}>> >> >> endobj
4 0 obj <</Length {len(text)}>> stream
{text}
endstream endobj
trailer <</Root 1 0 R>>
%%EOF""".encode()


def test_pdfs_sent_at_once_to_both_routes_all_get_their_reply(start_program, file_of, missing):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    server = start_program("-p", 0, "-d", file_of("team"))
    port = server.port()
    boundary, body = encode_multipart({"picture": FileStorage(io.BytesIO(pdf_of_text()), "a.pdf")})
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}

    def refusal(tool):
        with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
            connection.request("POST", f"/api/{tool}/picture", body, headers)
            return json.load(connection.getresponse())["error"]["message"]

    with ThreadPoolExecutor(4) as pool:
        refusals = list(pool.map(refusal, ["wordle", "wordle", "wordle", "jumble"] * 8))
    causes = {message.partition(" was found")[0] for message in refusals}
    assert (causes, server.poll()) == ({"No Wordle board", "No Jumble"}, None)
