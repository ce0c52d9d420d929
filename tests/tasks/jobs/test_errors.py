import msgspec
import pytest

from indexer.errors import ArchiveError, InputError, ModelError, NotFoundError, QueryError
from tasks.jobs.errors import Failure


def travelled(error):
    return msgspec.json.decode(msgspec.json.encode(Failure.of(error)), type=Failure).error()


@pytest.mark.parametrize(
    "error", [InputError("a"), ArchiveError("b"), NotFoundError("c"), ModelError("d"), QueryError("Unclosed", "(e", 0)]
)
def test_an_error_arrives_as_it_left(error):
    arrived = travelled(error)
    assert (type(arrived), str(arrived), vars(arrived)) == (type(error), str(error), vars(error))


def test_a_private_kind_arrives_as_its_public_parent():
    class UnreadableError(InputError):
        pass

    assert type(travelled(UnreadableError("a"))) is InputError
