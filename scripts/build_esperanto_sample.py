"""Write corpora/esperanto_sample: invented stories in a language for which we have no pack.

    python scripts/build_esperanto_sample.py

Each story draws four characters and a thing, and fills sentence patterns with them. An entity is
named in full at first, and later by a short name, a description or, if that is clear, a pronoun.
"""

import random
from dataclasses import dataclass
from pathlib import Path

import lowcoref

FOLDER = Path(__file__).resolve().parent.parent / "corpora" / "esperanto_sample"
STORIES, TRAINING, FIRST_ROUND = 36, 24, 9
WOMEN = ["Ana", "Klara", "Lidja", "Marta", "Sofia", "Vera", "Olga", "Nina", "Rita", "Zoja"]
MEN = ["Adamo", "Karlo", "Marko", "Petro", "Johano", "Ivo", "Bruno", "Teo", "Hugo", "Leo"]
TRADES = ["kuracist", "instruist", "bakist", "pentrist", "ŝofor", "kantist", "tajlor", "kuirist"]
GROUPS = ["studentoj", "najbaroj", "infanoj", "turistoj", "laboristoj", "gastoj"]
THINGS = ["libro", "letero", "biciklo", "mapo", "ŝlosilo", "korbo", "lampo", "horloĝo"]
# S is a subject, O an object and P a person after a preposition; T and U are the thing.
PATTERNS = [
    "S {vizitis|helpis|salutis|invitis|serĉis|atendis} O {hieraŭ|matene|vespere|denove} .",
    "S {parolis|laboris|promenis|manĝis} kun P {longe|ofte|ĝoje} .",
    "{Poste|Tiam|Fine} S {trovis|aĉetis|perdis|riparis} U .",
    "S {donis|montris|sendis|portis} U al P .",
    "T estis {tre|iom|tro} {malnova|bela|granda|peza} .",
    "{Poste|Tiam|Fine} S {ridis|foriris|revenis|silentis} .",
]


@dataclass(eq=False)
class Entity:
    first: str
    later: list[str]
    pronoun: str


def cast(pick: random.Random) -> list[Entity]:
    """The thing comes last."""
    women = [True, False, pick.random() < 0.5]
    names = zip(pick.sample(WOMEN, 3), pick.sample(MEN, 3), strict=True)
    people = []
    for woman, (hers, his), trade in zip(women, names, pick.sample(TRADES, 3), strict=True):
        name, noun = (hers, f"{trade}ino") if woman else (his, f"{trade}o")
        later = [name, name, f"la {noun}", f"tiu {noun}"]
        people.append(Entity(f"{noun} {name}", later, "ŝi" if woman else "li"))
    group, thing = pick.choice(GROUPS), pick.choice(THINGS)
    return [
        *people,
        Entity(f"kelkaj {group}", [f"la {group}", f"tiuj {group}"], "ili"),
        Entity(f"iu {thing}", [f"la {thing}", f"tiu {thing}"], "ĝi"),
    ]


def story(number: int) -> lowcoref.Document:
    pick = random.Random(number)
    *people, thing = cast(pick)
    sentences, chains, latest, position = [], {}, {}, 0
    for line in range(10):
        roles = dict(zip("SOP", pick.sample(people, 3), strict=True)) | {"T": thing, "U": thing}
        words = []
        for slot in pick.choice(PATTERNS).split():
            if slot not in roles:
                words.append(pick.choice(slot.strip("{}").split("|")))
                continue
            entity = roles[slot]
            if latest.get(entity.pronoun) == (entity, line - 1):
                phrase = [entity.pronoun]
            else:
                phrase = (pick.choice(entity.later) if entity in chains else entity.first).split()
            if slot in "OU":
                phrase = [word if word == "la" else f"{word}n" for word in phrase]
            start = position + len(words)
            chains.setdefault(entity, []).append((start, start + len(phrase) - 1))
            latest[entity.pronoun] = entity, line
            words += phrase
        sentences.append([words[0].capitalize(), *words[1:]])
        position += len(words)
    return lowcoref.Document.from_sentences(sentences, chains.values(), f"rakonto{number:02}")


if __name__ == "__main__":
    stories = [story(number) for number in range(1, STORIES + 1)]
    lowcoref.write(stories[:TRAINING], FOLDER / "train" / "stories.conll")
    lowcoref.write(stories[TRAINING:], FOLDER / "test" / "stories.conll")
    for number, each in enumerate(stories[:TRAINING]):
        path = (
            FOLDER / "texts" / ("first" if number < FIRST_ROUND else "second") / f"{each.name}.txt"
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(" ".join(each.words).replace(" .", ".") + "\n", "utf-8")
