"""Whether the label of a link between two mentions says that they corefer."""

import re

COREFERENCE = re.compile(
    r"[ck]o[_ -]?ref.*|equiv.*|ident(ity|ical)?|(ana|cata)(phor(a|ic)?)?"
    r"|antecedent|alias|same(.?as)?",
    re.IGNORECASE,
)
"""For a link that might mean anything, this must match the whole label."""

NEAR_COREFERENCE = re.compile(
    r"bridg|split|holo|mero|assoc|subset|superset|member|element|whole"
    r"|(?<![a-z])(part|set|near)(?![a-z])",
    re.IGNORECASE,
)
"""Among links that are anaphoric, a label with this in it joins two different entities."""
