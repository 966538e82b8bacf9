import numpy as np
import torch


def predict(model_path, pixels_path):
    model = torch.jit.load(model_path).eval()
    pixels = np.load(pixels_path).astype(np.float32) / 255
    batch = torch.from_numpy(pixels.transpose(2, 0, 1))[None]
    with torch.no_grad():
        scores = model(batch).softmax(1)[0].numpy()
    best = np.argsort(-scores)[:2]
    return [(int(index), round(float(scores[index]), 2)) for index in best]


# A picture that stands in for yours.
np.save("pixels.npy", np.arange(32 * 32 * 3).reshape(32, 32, 3).astype(np.uint8))
print(predict("model.pt", "pixels.npy"))
