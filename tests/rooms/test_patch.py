import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rooms.patch import diff

keys = st.sampled_from(["a", "b", "a/b", "~1", "0"])
documents = st.recursive(
    st.none() | st.integers(2, 4) | keys,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(keys, inner),
    max_leaves=12,
)


@given(documents, documents)
@settings(max_examples=400, deadline=None, derandomize=True, database=None)
def test_an_independent_library_gets_the_new_document_from_the_patch(old, new):
    assert jsonpatch.apply_patch({"view": old}, diff(old, new, "/view")) == {"view": new}


def test_a_card_leaving_the_middle_of_a_hand_is_one_operation():
    assert diff({"hand": list("abcde")}, {"hand": list("abde")}) == [{"op": "remove", "path": "/hand/2"}]


def test_playing_the_oldest_card_and_drawing_another_is_two_operations():
    assert diff(list("abcd"), list("bcde")) == [
        {"op": "remove", "path": "/0"},
        {"op": "add", "path": "/3", "value": "e"},
    ]
