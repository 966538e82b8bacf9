"""Holds the rules for cv2 against cv2 itself, on seeded images of odd sizes, in each layout."""

import pytest
from translate_support import problems_by_name

PROGRAM = """\
import cv2
import numpy as np
images = []
for dtype in [{dtypes}]:
    for channels in {channels}:
        values = torch.randint(256, (13, 19, channels)) * (torch.rand(13, 19, 1) < 0.6)
        whole = values.to(dtype).squeeze(2).numpy()
        images += [whole, whole[2:9, 3:14], whole[::2, ::3], whole.swapaxes(0, 1), whole[::-1]]
out = []
for a in images:
    b, mask = np.flip(a, 1), (torch.rand(a.shape[:2]) < 0.4).byte().numpy()
    page = np.concatenate([a, a]).copy()
    points = torch.randint(-2, 15, (6, 2)).int().numpy()
    boxes = torch.randint(9, (12, 4)).numpy()
    out.append(torch.from_numpy(np.array({call}).copy()))
    # The call changes what it does in Python, and nothing else.
    out += [torch.from_numpy(a.copy()), torch.from_numpy(page)]
"""
BYTES, BOTH = "torch.uint8", "torch.uint8, torch.float32"
CALLS = {
    (BOTH, (1, 3, 4)): """
        cv2.resize(a, None, fx=1.5, fy=2, interpolation=cv2.INTER_NEAREST)
        cv2.resize(a, (3, 4), cv2.INTER_NEAREST); cv2.resize(a, (3, 4), interpolation=cv2.INTER_AREA)
        cv2.flip(a, -1); cv2.flip(a, 1, page[1 : len(a) + 1]); cv2.flip(a, 0, dst=page); cv2.rotate(a, 2)
        cv2.copyMakeBorder(a, 1, 0, 2, 3, cv2.BORDER_CONSTANT, value=(9, 8)); cv2.merge(cv2.split(a))
        cv2.add(a, b); cv2.subtract(200, a); cv2.multiply(a, 2); cv2.absdiff(a, b); cv2.mean(a, mask)
        cv2.addWeighted(a, 0.25, b, 0.5, 1); cv2.convertScaleAbs(a, alpha=-0.5); cv2.meanStdDev(a)[1]
        cv2.GaussianBlur(a, (3, 5), 0); cv2.medianBlur(a, 3); cv2.Sobel(a, cv2.CV_32F, 0, 1)
        cv2.dilate(a, None, iterations=2); cv2.morphologyEx(a, cv2.MORPH_OPEN, np.ones((2, 3)))
        cv2.threshold(a, 99.5, 7, cv2.THRESH_BINARY)[1]; cv2.inRange(a, (0, 9, 9, 0), (200, 255, 255, 255))
        cv2.warpAffine(a, np.float32([[1, 0, 2], [0.5, 1, -1]]), (9, 8), borderValue=(1, 2))
        cv2.rectangle(page[1:, 1:], points[0], tuple(points[1]), (9, 8, 7), 2)
        cv2.circle(page, points[0], 4, 200, -1)
        cv2.polylines(page, [points[:4], points[4:]], True, (1, 2, 3))
        cv2.putText(page, "a", (0, 9), cv2.FONT_HERSHEY_PLAIN, 0.5, [255, 0, 9])
        cv2.dnn.blobFromImage(a, 0.25, (8, 5), (1, 2, 3), True)
    """,
    # Python's build of OpenCV interpolates floats with Intel's library, which moves their last digits.
    (BYTES, (1, 3, 4)): """
        cv2.resize(a, (7, 5)); cv2.dnn.blobFromImages([a, page], 2, (6, 5), 7, crop=True)
        cv2.bitwise_and(a, b, mask=mask); cv2.imdecode(cv2.imencode(".png", a)[1], cv2.IMREAD_UNCHANGED)
    """,
    (BYTES, (1,)): """
        cv2.equalizeHist(a); cv2.applyColorMap(a, cv2.COLORMAP_JET); cv2.Canny(a, 50, 200)
        cv2.minMaxLoc(a)[3]
        cv2.findNonZero(a); cv2.connectedComponentsWithStats(a, connectivity=4)[2]; cv2.moments(a)["mu11"]
        np.concatenate(cv2.findContours(a, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]); cv2.boundingRect(a)
        cv2.contourArea(cv2.convexHull(points)); np.float32(cv2.minAreaRect(points)[0])
        cv2.dnn.NMSBoxes(boxes, boxes[:, 0] / 8, 0.25, 0.2)
        cv2.dnn.NMSBoxes(boxes, boxes[:, 1] / 8, 0, 0.5, 1, 5)
    """,
}
PROGRAMS = {
    call.strip(): PROGRAM.format(dtypes=dtypes, channels=list(channels), call=call.strip())
    for (dtypes, channels), text in CALLS.items()
    for line in text.strip().split("\n")
    for call in line.split(";")
}
# A lambda may capture nothing outside a function, and its parameter must hide no variable.
PROGRAMS["names"] = """\
import cv2
import numpy as np
TABLE = cv2.applyColorMap(np.arange(4, dtype=np.uint8), cv2.COLORMAP_HOT)

def turned(result):
    cv_out = cv2.flip(result, 1)
    return cv2.add(cv_out, TABLE)

out = turned(torch.randint(99, (4, 1, 3), dtype=torch.uint8).numpy())
"""


@pytest.fixture(scope="module")
def problems(compiler):
    return problems_by_name(compiler, PROGRAMS)


@pytest.mark.parametrize("call", PROGRAMS)
def test_it_gives_what_cv2_gives(call, problems):
    assert not problems[call]
