"""Classes' downloads, made for the tests."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A name that is bytes is stored as it is, without the flag that says UTF-8."""
    raw = {
        name: chr(ord("Q") + at) * len(name)
        for at, name in enumerate(n for n in files if isinstance(n, bytes))
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(raw.get(name, name), content)
    data = buffer.getvalue()
    for name, stand_in in raw.items():
        data = data.replace(stand_in.encode(), name)
    return data
