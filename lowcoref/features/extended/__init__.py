"""The features that the `extended` set adds to the paper's ten. None needs a tagger or a parser."""

from lowcoref.features.extended import conflict, discourse, grammar, position, shape, similarity

FEATURES = (
    *position.FEATURES,
    *similarity.FEATURES,
    *shape.FEATURES,
    *discourse.FEATURES,
    *grammar.FEATURES,
    *conflict.FEATURES,
)
