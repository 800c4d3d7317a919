"""Finds pretrained models, fetching them on first use, and the device to run them on."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..downloads import SILENT_SECONDS, cached

if TYPE_CHECKING:
    import torch

# The hub keeps each model in several formats. These files are all that transformers needs.
_FILES = ["*.json", "*.txt", "*.model", "model*.safetensors"]


def model_folder(name: str) -> Path:
    """The folder of a model: `name` itself if it is one, otherwise the hub's model of that name."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder

    def fetch(target: Path) -> None:
        from huggingface_hub import model_info, snapshot_download

        model_info(name, timeout=SILENT_SECONDS)  # The download's own first request has none.
        snapshot_download(name, local_dir=target, allow_patterns=_FILES, ignore_patterns=["*/*"])
        if not any(target.glob("*.safetensors")):
            snapshot_download(name, local_dir=target, allow_patterns=["pytorch_model*.bin"])

    return cached(f"models/{name.replace('/', '--')}", f"the model {name}", fetch)


def precision() -> "torch.dtype":
    """Half the bits where the processor has instructions for them, which triples the speed."""
    import torch

    is_native = device().type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if is_native else torch.float32


@cache
def device() -> "torch.device":
    """A GPU when there is one, and otherwise the processor."""
    import torch

    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
