"""Trains a small PyTorch network on exported Othello data, exports it, rates it, and opens it in the page.

pip install . torch onnx
reversi train -c dev8x8 --run-dir runs/mine
reversi export-data runs/mine -o mine.npz
python python/examples/own_network.py mine.npz --open
"""

import argparse
import subprocess

import numpy as np
import torch
from torch import nn

import reversi_zero

STEPS, BATCH, CHANNELS = 1500, 256, 24


class Network(nn.Module):
    """Any architecture will do that maps `planes` to `policy` and `value`."""

    def __init__(self, planes: int, size: int) -> None:
        super().__init__()
        layers = [nn.Conv2d(inputs, CHANNELS, 3, padding=1) for inputs in (planes, CHANNELS, CHANNELS)]
        self.body = nn.Sequential(*(part for layer in layers for part in (layer, nn.ReLU())))
        self.policy = nn.Sequential(nn.Conv2d(CHANNELS, 1, 1), nn.Flatten())
        self.value = nn.Sequential(nn.Flatten(), nn.Linear(CHANNELS * size * size, 1), nn.Tanh())

    def forward(self, planes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        features = self.body(planes)
        return self.policy(features), self.value(features)[:, 0]


def train(data: dict[str, torch.Tensor]) -> Network:
    network = Network(*data["planes"].shape[1:3])
    optimiser = torch.optim.AdamW(network.parameters(), 3e-3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for step in range(1, STEPS + 1):
        rows = torch.randint(len(data["value"]), [BATCH])
        logits, value = network(data["planes"][rows])
        logits = logits.masked_fill(~data["legal"][rows], -1e4)
        surprise = nn.functional.cross_entropy(logits, data["policy"][rows], reduction="none")
        loss = (surprise * data["policy_weight"][rows]).mean() + nn.functional.mse_loss(value, data["value"][rows])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step}: loss {loss.item():.3f}")
    network.eval()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", help="an NPZ file from `reversi export-data`")
    parser.add_argument("--model", default="own.onnx", help="the model file to write")
    parser.add_argument("--open", action="store_true", help="play it in the page, through `reversi serve`")
    arguments = parser.parse_args()

    torch.manual_seed(1)
    with np.load(arguments.data) as file:
        data = {name: torch.from_numpy(array) for name, array in file.items()}
    torch.onnx.export(
        train(data),
        (data["planes"][:1],),
        arguments.model,
        input_names=["planes"],
        output_names=["policy", "value"],
        dynamic_axes={"planes": {0: "batch"}},
        dynamo=False,
    )

    game = f"othello,size={data['planes'].shape[-1]}"
    for opponent in ["greedy", "minimax,depth=2"]:
        result = reversi_zero.match(f"{arguments.model},sims=32", opponent, games=100, game=game)
        low, high = result["interval"]
        print(f"{result['score']:.0%} ({low:.0%} to {high:.0%}) against {opponent}")
    if arguments.open:
        subprocess.run(["reversi", "serve", arguments.model], check=True)


if __name__ == "__main__":
    main()
