import tempfile
import unittest
from pathlib import Path

import h5py
import numpy as np
from binary import ROOT, run

from reversi_zero import samples, write_hdf5


class Data(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def train(self, profile, *settings):
        settings = ["evaluate.every=0", "selfplay.simulations=8", *settings]
        run("train", "-c", profile, "--run-dir", self.folder / "run", *(f"--set={each}" for each in settings))
        return self.folder / "run"

    def test_npz_hdf5_and_the_module_give_every_game_of_a_run(self):
        folder = self.train("smoke4x4", "run.generations=12", "run.keep_shards=true")
        data = samples(folder)
        run("export-data", folder, "-o", self.folder / "all.npz")
        write_hdf5(folder, self.folder / "all.h5")
        with np.load(self.folder / "all.npz") as npz, h5py.File(self.folder / "all.h5") as hdf5:
            for file in [npz, hdf5]:
                self.assertEqual(set(file), set(data))
                for name, array in data.items():
                    np.testing.assert_array_equal(file[name], array, strict=True)

        self.assertEqual((set(data["generation"]), len(set(data["game"]))), (set(range(1, 13)), 4000))
        np.testing.assert_array_equal(data["planes"][:, 2].reshape(-1, 16), data["legal"])
        np.testing.assert_allclose((data["policy"] * data["legal"]).sum(1), 1, atol=1e-5)
        # One empty square before the end, the mover's lead nearly decides.
        last = data["planes"][:, :2].sum((1, 2, 3)) == 15
        lead = data["planes"][last, 0].sum((1, 2)) - data["planes"][last, 1].sum((1, 2))
        self.assertEqual(set(data["result"][last][lead > 0]), {1})
        self.assertEqual(set(np.sign(data["value"][last] * data["result"][last])), {0, 1})

    def test_a_run_on_two_boards_gives_one_at_a_time(self):
        variants = 'model.variants=["size=7", "size=9"]'
        folder = self.train("dev-gomoku", "run.generations=1", "selfplay.games=20", "model.size=9", variants)
        large, small = samples(folder), samples(folder, size=7)
        self.assertEqual((large["policy"].shape[1], small["policy"].shape[1]), (81, 49))
        self.assertEqual(len(set(large["game"])) + len(set(small["game"])), 20)
        self.assertRaisesRegex(ValueError, "no games on 8x8", samples, folder, size=8)

    def test_other_files_are_left_alone(self):
        folder = self.train("smoke4x4", "run.generations=1")
        self.assertRaisesRegex(ValueError, "left alone", write_hdf5, folder, folder / "model.onnx")
        self.assertRaisesRegex(ValueError, "not a run folder", samples, self.folder)

    def test_the_stored_samples_of_version_1_are_still_those_of_their_run(self):
        data = samples(ROOT / "fixtures/runs/v1-lines")
        with np.load(ROOT / "fixtures/samples/v1.npz") as npz, h5py.File(ROOT / "fixtures/samples/v1.h5") as hdf5:
            for file in [npz, hdf5]:
                for name in file:
                    np.testing.assert_array_equal(file[name], data[name], strict=True)
