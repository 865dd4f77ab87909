"""A part-of-speech tagger and a noun-phrase finder for Dari and Persian.

Persian does not write the ezafe that binds a phrase together, so phrase boundaries have to be
guessed. Linear models learn to do that from two treebanks, in stages: tags, names, each token's
place in its phrase, and then whole spans. Each stage is trained on the out-of-fold guesses of the
stages before it. The results are probabilities, which the mention detector takes as features.
"""

from lowcoref.language.grammar.model import Grammar, load_grammar
from lowcoref.language.grammar.parse import Parse

__all__ = ["Grammar", "Parse", "load_grammar"]
