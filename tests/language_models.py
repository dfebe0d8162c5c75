"""Servers for the second reader: a scripted one, and llama.cpp with a very small model."""

import json
from pathlib import Path

import gguf
import httpx
import ml_dtypes  # noqa: F401 (lets NumPy hold the model's bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from tests.programs import Program, find_program
from tests.servers import Server, json_reply

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ROUTE = "/v1/chat/completions"


def completion(content):
    return json_reply({"choices": [{"message": {"role": "assistant", "content": content}}]})


def says(stance, excerpt=""):
    return completion(json.dumps({"excerpt": excerpt, "stance": stance}))


class Scripted(Server):
    def __init__(self):
        super().__init__({ROUTE: says("unsettled")})
        self.base_url = f"{self.url}/v1"

    def will(self, reply):
        self.routes[ROUTE] = reply

    @property
    def shown(self):
        return [json.loads(request.body)["messages"][-1]["content"] for request in self.requests]


class Llama(Program):
    key = "a-key-for-tests"

    def __init__(self):
        self.program = find_program("llama-server", folders=[Path(__file__).parent.parent / ".llama" / "bin"])
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        write_gguf(self.folder / "model.gguf")

    def command(self):
        options = ["--ctx-size", "1024", "--parallel", "1", "--threads", "1", "--no-warmup", "--api-key", self.key]
        return [self.program, "--model", "model.gguf", "--host", "127.0.0.1", "--port", str(self.port), *options]

    def answers(self):
        try:
            return httpx.get(f"{self.url}/health", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


def write_gguf(path):
    """The model is published as safetensors, and llama.cpp's own converter needs PyTorch."""
    config, tokenizer, chat = (
        json.loads(Path(hf_hub_download(SMALL_MODEL, f"{name}.json")).read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half = config["hidden_size"] // config["num_attention_heads"] // 2
    for name, weights in load_file(hf_hub_download(SMALL_MODEL, "model.safetensors")).items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring rows, not a head's two halves
            weights = weights.reshape(-1, 2, half, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = np.float32 if weights.ndim == 1 else np.float16
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype(kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
