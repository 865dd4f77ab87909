"""The resolver's methods for reading, measuring, drawing and editing its rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Corpus, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError, choose
from lowcoref.entities.linkers.linker import Example, Linker
from lowcoref.entities.rule_support import ClassifierLinker, pair_table, rule_table
from lowcoref.ml.rules.classifiers import RuleClassifier, TreeClassifier
from lowcoref.ml.rules.editing import edited
from lowcoref.ml.rules.export import export
from lowcoref.storage.files import PathLike, read_text
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import atomic_file

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class RuleMethods:
    if TYPE_CHECKING:

        @property
        def _linker(self) -> Linker: ...
        def _examples(self, corpus: Corpus) -> Sequence[Example]: ...
        def _with_linker(self, linker: Linker) -> Self: ...

    def rules(self, corpus: Documents | None = None) -> pd.DataFrame:
        """The rules of a tree, one for each leaf: class 1 first, then by falling support.

        Parameters
        ----------
        corpus : Corpus, optional
            Annotated documents on whose gold mentions the rules are measured as well.

        Returns
        -------
        DataFrame
            ``model`` (``"all"``, or a specialised model's name), ``number``, ``rule`` (as in the
            paper), ``class``, ``probability`` (of class 1), and ``support`` and ``precision`` (in
            percent) on the training pairs, which edited rules lack. With a corpus, also
            ``corpus_support`` and ``corpus_precision``.
        """
        linker, classifiers = self._ruled()
        return rule_table(linker, classifiers, None if corpus is None else self._gold(corpus))

    def rule_pairs(
        self,
        corpus: Documents,
        rule: int | None = None,
        *,
        model: str | None = None,
    ) -> pd.DataFrame:
        """The pairs of gold mentions that a rule covers, each in its context.

        Parameters
        ----------
        corpus : Corpus
            Annotated documents.
        rule : int, optional
            The rule's ``number`` in `rules`. Default: every rule.
        model : str, optional
            Which of the specialised models the rule belongs to.

        Returns
        -------
        DataFrame
            ``model``, ``rule``, ``document``, ``antecedent``, ``anaphor``, the rule's ``class``,
            whether the pair is ``coreferent``, whether the rule is ``right``, the ``share`` of the
            pair that it takes (below 1 where a value is unknown), and ``context``.
        """
        linker, classifiers = self._ruled(model)
        if rule is not None:
            if len(classifiers) > 1:
                choices = ", ".join(classifiers)
                raise UsageError(f"each model has rules of its own; name a model, from {choices}")
            numbers = [r.number for classifier in classifiers.values() for r in classifier.rules()]
            if rule not in numbers:
                raise UsageError(f"there is no rule {rule!r} among the {len(numbers)}; list them")
        return pair_table(linker, classifiers, self._gold(corpus), rule)

    def plot_tree(
        self, path: PathLike | None = None, *, depth: int | None = None, model: str | None = None
    ) -> Figure:
        """Draw the tree before and after pruning.

        Parameters
        ----------
        path : path, optional
            Also write the figure there, as ``.png``, ``.svg`` or ``.pdf``.
        depth : int, optional
            How many levels of tests to draw. A deeper subtree is one box with its size. Default:
            as many as fit in 60 lines, up to 5.
        model : str, optional
            One of the specialised models. Default: all of them.
        """
        trees = {n: c for n, c in self._ruled(model)[1].items() if isinstance(c, TreeClassifier)}
        if not trees:
            raise LowcorefError("edited rules are a list, not a tree; draw the original model")
        figure: Figure = RENDERERS["tree_figure"](trees, depth, path)
        return figure

    def export_rules(self, path: PathLike | None = None) -> str:
        """The rules as text that `with_rules` reads back, also written to ``path`` if given."""
        linker, classifiers = self._ruled()
        text = export(classifiers, linker.threshold)
        if path is not None:
            with atomic_file(path, Kind.RULES) as temporary:
                temporary.write_bytes(text.encode())
        return text

    def with_rules(self, rules: str | PathLike) -> Self:
        """A resolver that runs these rules in place of its own, and is otherwise the same.

        Parameters
        ----------
        rules : str or path
            What `export_rules` gave, perhaps edited, or a file that holds it. A string is taken as
            a file's name unless it has a line end or an arrow. It is parsed, never evaluated.

        Examples
        --------
        >>> edited = resolver.with_rules("APP = comma -> class 1\\n" + resolver.export_rules())
        >>> lowcoref.score(test, edited.predict(test, gold_mentions=True))
        """
        linker, classifiers = self._ruled()
        source: PathLike
        if isinstance(rules, str) and (not rules or any(s in rules for s in ("\n", "->", "→"))):
            text, source = rules, "the rules"
        else:
            text, source = read_text(rules, kind=Kind.RULES), rules
        aliases = {feature.name: feature.short for feature in linker.features}
        return self._with_linker(
            linker.with_classifiers(edited(classifiers, text, source, aliases))
        )

    def _ruled(
        self, model: str | None = None
    ) -> tuple[ClassifierLinker, dict[str, RuleClassifier]]:
        linker = self._linker
        if isinstance(linker, ClassifierLinker):
            every = linker.classifiers()
            ruled: dict[str, RuleClassifier] = {
                name: c for name, c in every.items() if isinstance(c, RuleClassifier)
            }
            if len(ruled) == len(every):
                return linker, ruled if model is None else {model: choose(ruled, model, "model")}
        raise LowcorefError(
            "this model has no rules, because its learner is not a single tree; train one with the"
            " learner c45 or sklearn-tree, or use explain to see why this one made a link"
        )

    def _gold(self, documents: Documents) -> Sequence[Example]:
        corpus = as_corpus(documents)
        if not any(document.chains for document in corpus):
            raise LowcorefError(
                "the corpus has no chains to measure the rules against; annotate it"
            )
        return self._examples(corpus)
