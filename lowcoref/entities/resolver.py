"""The entity resolver: the public face of training, prediction and the model file."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError, choose, warn
from lowcoref.core.unannotated import annotated_part
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.base import BaseResolver, Parameter
from lowcoref.entities.explanation import COLUMNS, explanation
from lowcoref.entities.learners import DEFAULT_LEARNER, LEARNERS, OWN_CLASSIFIER
from lowcoref.entities.linkers.linker import Example, Linker, LinkerSettings
from lowcoref.entities.model import Model, batches, fit_model, is_resolvable
from lowcoref.entities.pair_table import confusion_frame, pair_frame, placed_examples
from lowcoref.entities.recipe import checked, recipe
from lowcoref.entities.rule_support import ClassifierLinker
from lowcoref.entities.rulebook import RuleMethods
from lowcoref.entities.screening import screened
from lowcoref.entities.training import Labelled, Prepared, labelled, learn_annotator, prepare
from lowcoref.features.registry import expand
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.ml.estimators.stored import SavedLearner
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd

_OPTIONS = ("pairs", "decoder", "pruning", "criterion", "specialise", "threshold")
_SAVED_OPTIONS = (*_OPTIONS, "seed")


class Resolver(BaseResolver[Model], RuleMethods):
    """Finds mentions of entities, and links them into chains.

    Parameters
    ----------
    language : str or Path, optional
        A pack's code (``prs``, ``fa``, ``en``) or folder. With none, or with a code that has no
        pack, one is induced from the training corpus.
    learner : str or scikit-learn classifier, optional
        ``boosted`` (the default), ``c45``, ``sklearn-tree``, ``logistic``, ``forest``, ``sieve``,
        ``latent-tree``, or a baseline: ``singletons``, ``one-chain``, ``string-match``,
        ``head-match``.
    features : str or list, optional
        Sets (``ten``, ``extended``, ``paper``), groups and single features. The default is
        ``extended`` for ``boosted``, and ``ten`` for the others.
    pairs : {"window", "soon", "ng-cardie"}, optional
        Which pairs a pair classifier is trained on.
    decoder : {"best-first", "closest-first", "merge", "cluster-sum"}, optional
        The last is for ``boosted`` alone, and is its default.
    pruning : {"pessimistic", "error-based", "none"}, optional
    criterion : {"information-gain", "gain-ratio", "gini"}, optional
        ``c45`` defaults to gain ratio; the paper's is information gain.
    specialise : {"group", "type"}, optional
        A classifier for each group of features, or for each predicted type of mention.
    threshold : float, optional
        The least score of a link. By default it is chosen in training.
    encoder : str or Path, optional
        A pretrained encoder that `transformers` loads, by name or folder, as frozen evidence for
        the detector and in the features of the group ``encoder``, which join the default ones. It
        needs the extra ``lowcoref[encoder]``.
    words_only : bool
        Ignore the input's tags, lemmas, parses and names.
    seed : int or None
        Fixes every random choice. None draws one, which `info` gives.

    Examples
    --------
    >>> train, test = lowcoref.read("my_corpus/").split(0.8, seed=0)
    >>> resolver = lowcoref.Resolver(language="prs", learner="c45").fit(train)
    >>> lowcoref.score(test, resolver.predict(test, gold_mentions=True))
    """

    _KIND = "entities"

    # Not ``pairs``, which is a method.
    decoder = Parameter()
    pruning = Parameter()
    criterion = Parameter()
    specialise = Parameter()
    threshold = Parameter()

    def __init__(
        self,
        language: PathLike | None = None,
        learner: Any = None,
        features: str | Iterable[str | Callable[..., Any]] | None = None,
        *,
        pairs: str | None = None,
        decoder: str | None = None,
        pruning: str | None = None,
        criterion: str | None = None,
        specialise: str | None = None,
        threshold: float | None = None,
        encoder: PathLike | None = None,
        words_only: bool = False,
        seed: int | None = 0,
    ) -> None:
        options: dict[str, Any] = dict(
            zip(_OPTIONS, (pairs, decoder, pruning, criterion, specialise, threshold), strict=True)
        )
        given = {"language": language, "learner": learner, "features": features, **options}
        super().__init__(**given, encoder=encoder, words_only=words_only, seed=seed)
        learner = DEFAULT_LEARNER if learner is None else learner
        named = isinstance(learner, str)
        saved = isinstance(learner, SavedLearner)
        if not (named or saved or (hasattr(learner, "fit") and hasattr(type(learner), "predict"))):
            raise UsageError(f"a learner is a name or a scikit-learn classifier, not {learner!r}")
        self._name: str = learner if named else learner.name if saved else type(learner).__name__
        self._learner = choose(LEARNERS, learner, "learner") if named else OWN_CLASSIFIER
        self._language, self._words_only = language, words_only
        self._encoder = encoder
        usual = [self._learner.features, *([] if encoder is None else ["encoder"])]
        self._settings = LinkerSettings(
            expand(usual if features is None else features),
            **options,
            seed=self._seed,
            estimator=None if named else learner,
        )
        self._learner.make(self._settings)

    def fit(
        self, corpus: Documents, dev: Documents | None = None, *, gold_mentions: bool = False
    ) -> Self:
        """Learn from annotated documents.

        Parameters
        ----------
        corpus : Corpus
        dev : Corpus, optional
            Documents on which to choose thresholds. By default, folds of ``corpus`` serve.
        gold_mentions : bool
            Learn no mention detector, which is quicker. Where no mentions are given, the model
            then finds only names, pronouns and the nouns of its language pack.
        """
        for option in _OPTIONS:
            if getattr(self._settings, option) is not None and option not in self._learner.options:
                warn(f"the learner {self._name} does not use the option {option!r}")
        if self._encoder is None and set(expand("encoder")) & set(self._settings.features):
            raise UsageError("the features of the group 'encoder' need one; name it with --encoder")
        held_out = None if dev is None else as_corpus(dev)
        seed = self._settings.seed
        prepared = prepare(
            as_corpus(corpus), held_out, self._language, self._words_only, seed, self._encoder
        )
        self._fit_prepared(prepared, gold_mentions)
        if self._linker.summary().get("tree_size") == 1:
            warn(
                "the tree is a single leaf, so it gives every pair the same answer; annotate more,"
                " or try other features or --pruning none"
            )
        return self

    def predict(self, corpus: Documents, gold_mentions: bool = False) -> Corpus:
        """The same documents, with the resolver's chains in place of their own.

        With ``gold_mentions``, the mentions marked in the input are linked. They keep their spans
        and heads, and lose their chains and attributes. Without it, all marks are ignored.
        A document that lowcoref cut from raw text is cut again, as the training corpus was.
        """
        documents = screened(self._fitted, as_corpus(corpus), gold_mentions)
        return Corpus(
            d for batch in batches(documents) for d in self._fitted.resolve(batch, gold_mentions)
        )

    def resolve(self, text: str, name: str = "text") -> Document:
        """The chains of a raw text, in a document that also has the text and each token's place."""
        return self.predict(self._tokenised(text, name))[0]

    def explain(
        self, corpus: str | Documents, gold_mentions: bool = False, *, runners_up: int = 2
    ) -> pd.DataFrame:
        """A row for each mention's chosen antecedent and each runner-up, with score and reason.

        ``corpus`` may be a raw text. ``mention`` and ``antecedent`` are positions in
        ``Document.mentions``, and ``chosen`` marks the links that were made. The ``reason`` is the
        rule that fired, or the features that weighed most. ``chain`` is the number that
        `lowcoref.to_text` shows, and ``host`` the word that a suffix or a zero leans on.
        """
        import pandas as pd

        documents = as_corpus(
            self._tokenised(corpus, "text") if isinstance(corpus, str) else corpus
        )
        rows = []
        for document in screened(self._fitted, documents, gold_mentions):
            if is_resolvable(document, gold_mentions):
                found = self._fitted.find([document], gold_mentions)
                rows += explanation(found, self._linker, runners_up)
        numbers = ["antecedent", "antecedent_start", "antecedent_end", "chain", "antecedent_chain"]
        whole = dict.fromkeys(numbers, "Int64")
        return pd.DataFrame(rows, columns=COLUMNS).astype(whole | {"score": float, "chosen": bool})

    def score(self, corpus: Documents, *, gold_mentions: bool | None = None) -> float:
        """The CoNLL F1 of `predict`, in percent, which scikit-learn's searches maximise.

        By default mentions are detected, unless the model was trained with ``gold_mentions``.
        Singletons count only if the corpus marks some.
        """
        from lowcoref.metrics.scoring import score

        key = annotated_part(as_corpus(corpus))
        gold = self._fitted.detector is None if gold_mentions is None else gold_mentions
        return score(key, self.predict(key, gold), singletons=key.stats()["singletons"] > 0).conll

    def pairs(
        self, corpus: Documents, *, positions: bool = False, candidates: bool = False
    ) -> pd.DataFrame:
        """The training pairs among a corpus's mentions, with their features and labels.

        Parameters
        ----------
        corpus : Corpus
            A resolver that is not trained learns its pack, names and word counts from these.
        positions : bool
            Add ``document_number`` and, for each mention, its ``_index`` in ``Document.mentions``
            and the tokens at its ``_start`` and ``_end``.
        candidates : bool
            Give the pairs that prediction would score, with positions, for `lowcoref.decode`.
        """
        documents, features = as_corpus(corpus), self._settings.features
        strategy = "window" if candidates else self._settings.pairs
        if not (positions or candidates):
            return pair_frame(self._examples(documents), features, strategy)
        filled = [document for document in annotated_part(documents) if document.words]
        if not filled:
            return pair_frame([], features, strategy, [])
        annotator = self._model.annotator if self._model else self._untrained(filled)[0]
        if candidates and not self._model and (self._language is None or self._encoder):
            warn(
                "these features were learned from this corpus's own chains, so scores on it would"
                " be too high; fit the resolver on the training documents first"
            )
        examples, places = placed_examples(annotator, documents)
        return pair_frame(examples, features, strategy, places)

    def confusion_matrix(self, corpus: Documents, threshold: float | None = None) -> pd.DataFrame:
        """The candidate pairs of gold mentions, by true class (rows) and predicted class.

        A pair is predicted coreferent if its score reaches ``threshold``, by default the model's.
        """
        linker = self._linker
        if not isinstance(linker, ClassifierLinker):
            raise LowcorefError(f"the learner {self._name} does not classify pairs; c45 does")
        least = linker.threshold if threshold is None else threshold
        return confusion_frame(self._gold(corpus), self._linker, least)

    @property
    def estimator_(self) -> Any:
        """The fitted scikit-learn classifier of pairs, such as a search with its ``best_params_``.

        A specialised resolver has a dict of them. A loaded or edited one has none.
        """
        fitted = getattr(self._model and self._model.linker, "estimators", None)
        if not fitted:
            raise AttributeError("estimator_ is set by fit(), for a learner that classifies pairs")
        return fitted.get("all", fitted)

    def _summary(self) -> State:
        model = self._fitted
        given = {option: getattr(self._settings, option) for option in _SAVED_OPTIONS}
        return {
            "language": model.annotator.pack.code,
            "pack": model.annotator.pack.name,
            "learner": self._name,
            "features": [str(name) for name in self._settings.features],
            "layers": list(model.annotator.layers),
            **model.annotator.tokeniser.summary(),
            **(model.annotator.encoder.summary() if model.annotator.encoder else {}),
            **{option: value for option, value in given.items() if value is not None},
            **model.linker.summary(),
            "mention_cutoff": model.detector and model.cutoff,
        }

    def _to_state(self) -> State:
        own = self._settings.estimator
        return {
            "learner": self._name,
            "own_classifier": own is not None,
            **({} if own is None else {"estimator": SavedLearner.plain_of(own)}),
            "features": self._settings.features,
            "options": {option: getattr(self._settings, option) for option in _SAVED_OPTIONS},
            "words_only": self._words_only,
            "provenance": self._provenance,
            "recipe": recipe(self._settings.features),
            "model": self._fitted.to_state(),
        }

    def __repr__(self) -> str:
        language = self._model.annotator.pack.code if self._model else self._language
        return self._described(f"language {language or 'induced'}, learner {self._name}")

    @classmethod
    def _from_state(cls, state: State) -> Self:
        state = checked(state)
        learner = state["learner"]
        if state["own_classifier"]:
            learner = SavedLearner(learner, state.get("estimator"))
        made = cls(
            None, learner, state["features"], words_only=state["words_only"], **state["options"]
        )
        made._model = Model.from_state(state["model"], made._learner, made._settings)
        made._provenance = state["provenance"]
        made._language = made._parameters["language"] = made._model.annotator.pack.code
        if encoder := made._model.annotator.encoder:
            made._encoder = made._parameters["encoder"] = encoder.name
        return made

    def _fit_prepared(self, prepared: Prepared, gold_mentions: bool) -> Self:
        from lowcoref.storage.provenance import provenance

        self._model = fit_model(prepared, self._learner, self._settings, gold_mentions)
        self._provenance = provenance(prepared.corpus)
        return self

    @property
    def _linker(self) -> Linker:
        return self._fitted.linker

    def _with_encoder_at(self, name: PathLike) -> Self:
        annotator = self._fitted.annotator
        if annotator.encoder is None:
            return super()._with_encoder_at(name)
        annotator = replace(annotator, encoder=annotator.encoder.found_at(name))
        self._model = replace(self._fitted, annotator=annotator)
        self._encoder = self._parameters["encoder"] = name
        return self

    def _with_linker(self, linker: Linker) -> Self:
        changed = copy(self)
        changed._model = replace(self._fitted, linker=linker)
        changed._provenance = self._provenance | {"rules": "edited"}
        return changed

    def _examples(self, corpus: Corpus) -> list[Example]:
        """The corpus's own mentions and entities."""
        corpus = annotated_part(corpus)
        if self._model is not None:
            return labelled(self._model.annotator, corpus).given
        if not (filled := [document for document in corpus if document.words]):
            return []
        annotator, train = self._untrained(filled)
        # Training cuts long documents into pieces, and here no pair may be lost across a cut.
        uncut = len(train.documents) == len(filled)
        return (train if uncut else labelled(annotator, corpus)).given

    def _untrained(self, documents: list[Document]) -> tuple[Annotator, Labelled]:
        settings = self._language, self._words_only, self._settings.seed, self._encoder
        return learn_annotator(documents, *settings)

    def _tokenised(self, text: str, name: str) -> Document:
        if not isinstance(text, str):
            raise UsageError("resolve() takes raw text; for documents, call predict()")
        return tokenise(text, name, self._fitted.annotator.pack.code)
