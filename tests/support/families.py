"""Pages for families, made in this process and read back."""

from io import BytesIO

from pypdf import PdfReader

from classroom import tasks
from classroom.models import FamilyBatch
from tests.support.clients import API


def finish(batch_id):
    """Run its task, as the worker would, once for each student at most."""
    batch = FamilyBatch.objects.filter(id=batch_id)
    for _step in range(batch.get().total):
        tasks.print_families(str(batch_id), True)
    assert batch.get().status != "working"


def start(client, classroom, **choices):
    """The new batch's address, and its id."""
    route = f"{API}classes/{classroom.id}/family-reports/"
    response = client.post(route, choices)
    assert response.status_code == 202, response.json()
    return f"{route}{response.json()['id']}/", response.json()["id"]


def download(client, address):
    response = client.get(f"{address}pages.pdf")
    assert response.status_code == 200
    return b"".join(response.streaming_content)


def texts_of(pdf):
    """Each page's text, with every line break and run of spaces as one space."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def family_pages(client, classroom, **choices):
    """Make a batch through the API, and return each page's text in order of name."""
    address, batch_id = start(client, classroom, **choices)
    finish(batch_id)
    return texts_of(download(client, address))
