import numpy as np
import pytest

from summarizer.encoder import WIDTH, load_encoder
from summarizer.encoder.files import MULTILINGUAL, model_folder

SENTENCES = ["The dam burst.", "Twelve people died when the old dam above the town gave way on Monday.", "", "東京 ?!"]


def test_sentence_vectors_are_those_of_the_reference_implementation():
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    folder = model_folder()
    config = BertConfig(hidden_size=WIDTH, num_hidden_layers=6, num_attention_heads=12, intermediate_size=1536)
    reference = BertModel.from_pretrained(folder, config=config)
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    for sentence, vector in zip(SENTENCES, load_encoder().sentence_vectors(SENTENCES, 12, "cpu"), strict=True):
        tokens = tokenizer(sentence, truncation=True, max_length=12, return_tensors="pt")
        mean = reference(tokens["input_ids"]).last_hidden_state[0].mean(dim=0).detach().numpy()
        assert vector == pytest.approx(mean / np.linalg.norm(mean), abs=1e-5)


def test_the_multilingual_model_puts_translations_beside_the_english_models_vectors():
    pairs = {
        "A court sentenced the captain to prison.": "Ein Gericht verurteilte den Kapitän zu einer Haftstrafe.",
        "The volcano erupted and the villagers fled.": "El volcán entró en erupción y los vecinos huyeron.",
        "Parliament voted for a new budget.": "Le Parlement a voté un nouveau budget.",
    }
    english, multilingual = load_encoder(), load_encoder(MULTILINGUAL)
    of_sentences = english.sentence_vectors(list(pairs), 20, "cpu")
    cosines = multilingual.sentence_vectors(list(pairs.values()), 20, "cpu") @ of_sentences.T
    assert cosines.diagonal().min() > 0.5 > 0.3 > cosines[~np.eye(3, dtype=bool)].max()
    of_words = english.words(["war", "government", "protesters"]).vectors
    cosines = multilingual.words(["Krieg", "gobierno", "manifestants"]).vectors @ of_words.T
    assert cosines.diagonal().min() > 0.25 > cosines[~np.eye(3, dtype=bool)].max()


def test_word_vectors_put_a_country_beside_its_adjective():
    chile, chilean, violin = load_encoder().words(["chile", "chilean", "violin"]).vectors
    assert chile @ chilean > 0.6 > 0.2 > chile @ violin
