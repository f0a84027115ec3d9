"""The `random` level: any legal answer, with every verb as likely as the next."""

from random import Random

from engine.core.questions import Answer, Question


def random_answer(question: Question, chance: Random) -> Answer:
    """Needs no view. Picking the verb first keeps forty ways to move from drowning the rest."""
    if question.worth or question.most != 1 or question.fewest != 1:
        return _several(question, chance)
    by_verb: dict[str, list[str]] = {}
    verb = ""
    for choice in question.choices:
        if choice.verb != verb:  # they come in runs
            verb = choice.verb
            keys = by_verb.setdefault(verb, [])
        keys.append(choice.key)
    if len(by_verb) > 1:
        keys = [*by_verb.values()][int(chance.random() * len(by_verb))]
    return (keys[int(chance.random() * len(keys))],)


def _several(question: Question, chance: Random) -> Answer:
    pool = chance.sample(question.choices, len(question.choices))
    if not question.worth:
        count = chance.randint(question.fewest, min(question.most, len(pool)))
        return tuple(choice.key for choice in pool[:count])
    paid = 0
    for count, choice in enumerate(pool[: question.most], 1):
        paid += choice.amount
        if paid >= question.worth and count >= question.fewest:
            return tuple(choice.key for choice in pool[:count])
    return question.default
