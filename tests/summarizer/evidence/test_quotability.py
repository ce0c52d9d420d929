import pytest

from indexer.languages.protocol import Fault
from summarizer.evidence.quotability import faults


@pytest.mark.parametrize(
    "sentence",
    [
        "The dam burst on Monday, killing twelve people.",
        "The dam burst on Monday , killing twelve people -LRB- all adults -RRB- .",
        "the dam burst on monday , killing twelve people .",
        'The mayor called the flood "a disaster without equal."',
        "This morning the bridge reopened to cars and buses.",
        "The town was rebuilt after World War I by its own people.",
        "eBay bought the auction house for a billion dollars.",
        "THE DAM BURST ON MONDAY, KILLING TWELVE PEOPLE.",
        "Плотина прорвалась в понедельник, погибли двенадцать человек.",  # Release 1.0 stored it with no language.
    ],
)
def test_a_report_has_no_fault(sentence):
    assert not faults(sentence)


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("Flood latest.", Fault.FRAGMENT),
        ("Twelve dead as the dam bursts above the town", Fault.FRAGMENT),
        ("and the water reached the first floor of the Town Hall.", Fault.FRAGMENT),
        ('The mayor said "the town will rise again from this.', Fault.FRAGMENT),
        ("The deal was announced by the and governments today.", Fault.FRAGMENT),
        ("Republic of Tarnovia v. Ilya Brenko, et al.", Fault.FRAGMENT),
        ("Senator Ann LeeAnn LeeDam vote delayed again MORE said that she was sorry.", Fault.FURNITURE),
        ("Photo: the river rose " + "and rose " * 40 + "all night.", Fault.FURNITURE),
        ("Photo: the flood seen from the church tower.", Fault.FURNITURE),
        ("The mayor (left) thanks the crew of a rescue boat.", Fault.FURNITURE),
        ("10.42am: The river has passed its record height.", Fault.FURNITURE),
        ("Additional reporting by the news desk in the capital.", Fault.FURNITURE),
        ("He said that nobody had expected the flood.", Fault.DANGLING),
        ("On March 4, 2019 he closed the sluices of the dam.", Fault.DANGLING),
        ("In response, the council closed the bridge to traffic.", Fault.DANGLING),
        ("But the water kept rising through the night.", Fault.DANGLING),
        ('"Nobody could have seen it coming," the mayor said.', Fault.SPEECH),
        ("Why was the dam never repaired in all those years?", Fault.SPEECH),
        ("The river rose " + "and rose " * 40 + "all night.", Fault.LONG),
    ],
)
def test_each_kind_of_fault(sentence, fault):
    assert fault in faults(sentence)
