"""Download a small Llama-type model and pack it as one GGUF file: `python pack_model.py REPOSITORY FILE`.

Needs numpy, ml_dtypes, safetensors, gguf and huggingface_hub, which the project itself does not.
"""

import json
import sys
from importlib import import_module
from pathlib import Path

import gguf
import huggingface_hub
import numpy
import safetensors.numpy

FILES = ["config.json", "tokenizer.json", "model.safetensors"]
QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def describe_network(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    for add, name in (
        (writer.add_context_length, "max_position_embeddings"),
        (writer.add_embedding_length, "hidden_size"),
        (writer.add_feed_forward_length, "intermediate_size"),
        (writer.add_block_count, "num_hidden_layers"),
        (writer.add_head_count, "num_attention_heads"),
        (writer.add_head_count_kv, "num_key_value_heads"),
        (writer.add_layer_norm_rms_eps, "rms_norm_eps"),
        (writer.add_rope_freq_base, "rope_theta"),
        (writer.add_bos_token_id, "bos_token_id"),
        (writer.add_eos_token_id, "eos_token_id"),
    ):
        add(config[name])


def describe_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    vocabulary = list(gguf.BpeVocab(folder).all_tokens())
    controls = {token["id"] for token in json.loads((folder / "tokenizer.json").read_bytes())["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_add_bos_token(False)
    writer.add_token_list([text for text, _, _ in vocabulary])
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if index in controls else gguf.TokenType.NORMAL
            for index in range(len(vocabulary))
        ]
    )
    writer.add_token_merges(gguf.SpecialVocab(folder, load_merges=True).merges)


def interleave_halves(matrix: numpy.ndarray, head_size: int) -> numpy.ndarray:
    """Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows."""
    rows = numpy.arange(len(matrix))
    within = rows % head_size
    return matrix[rows - within + within // 2 + within % 2 * (head_size // 2)]


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict[str, int]) -> None:
    import_module("ml_dtypes")  # teaches numpy bfloat16
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in safetensors.numpy.load_file(folder / "model.safetensors").items():
        weights = stored.astype(numpy.float32)
        target = names[name.removesuffix(".weight")] + ".weight"
        if target.endswith(("attn_q.weight", "attn_k.weight")):
            weights = interleave_halves(weights, config["hidden_size"] // config["num_attention_heads"])
        if weights.ndim > 1:
            writer.add_tensor(target, gguf.quantize(weights, QUANTISATION), raw_dtype=QUANTISATION)
        else:
            writer.add_tensor(target, weights)


def main(repository: str, file: Path) -> None:
    folder = Path(
        huggingface_hub.snapshot_download(repository, allow_patterns=FILES, local_dir=file.parent / "model")
    )
    config = json.loads((folder / "config.json").read_bytes())
    unfinished = file.with_suffix(".part")
    writer = gguf.GGUFWriter(unfinished, "llama")
    describe_network(writer, config)
    describe_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(file)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
