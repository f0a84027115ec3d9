"""Rewards, discards, deliveries and optional powers: whatever leaves the player best off."""

from functools import partial

from engine.box.cards import VALUE
from engine.box.rewards import NOTHING
from engine.computer.answers.asked import Asked
from engine.computer.answers.turn import head_start, pay_for_steps, plan_rewards
from engine.computer.appraisal import appraise
from engine.computer.effects import GP, MP, WP, take
from engine.computer.errands.country import cheapest_payment
from engine.computer.knowledge.expected_reward import ExpectedReward, blend
from engine.computer.mind import Decision
from engine.computer.sketch import GAZETTE_SPENT
from engine.core.questions import Choice


def reward(asked: Asked) -> Decision:
    choices = asked.question.choices
    offered = [choice.reward or NOTHING for choice in choices]
    # What a Wanted point is worth depends on where the Sheriff is, which only a plan sees.
    risky = any(each.wp for each in offered) and not any(each.even_if_wanted for each in offered)
    if risky:
        return plan_rewards(asked, choices).decide() or asked.decline("best_value")
    return asked.best_reward(partial(worth_of_reward, asked))


def worth_of_reward(asked: Asked, choice: Choice) -> float:
    offered, after = choice.reward or NOTHING, asked.now.copy()
    if offered.even_if_wanted:
        after.wp = 0
    return asked.gain(asked.outlook.odds.expect(offered), after)


def discard(asked: Asked) -> Decision:
    spare = sorted(asked.offers("pick_card"), key=partial(loss_of, asked))
    return asked.pick(spare[: asked.question.fewest], "spare_cards")


def loss_of(asked: Asked, discarded: Choice) -> float:
    outlook, card, cause = asked.outlook, discarded.card, asked.question.cause
    redrawn = outlook.faces[card] == "instincts" and cause != "limit"
    # The Sheriff's fight comes next.
    needed = cause == "sheriff" and VALUE[card] > 10 and (card,) == asked.now.hand[-1:]
    return asked.now.keeping[card] - outlook.unseen_card * redrawn + needed


def frontier(asked: Asked) -> Decision:
    offers = {choice.card: choice for choice in asked.question.choices}
    cards = cheapest_payment(asked.now, list(offers), asked.question.worth)
    return asked.pick([offers[card] for card in cards], "spare_cards")


def boost(asked: Asked) -> Decision:
    def appeal(choice: Choice) -> float:
        after = asked.now.copy()
        pay_for_steps(asked.outlook, after, choice.boosts)
        return after.held

    return asked.best(appeal, "spare_cards")


def deliver(asked: Asked) -> Decision:
    outlook = asked.outlook

    def appeal(choice: Choice) -> float:
        if choice.verb == "deliver_longhorns":
            return choice.amount + 100
        if choice.verb == "wrangle":
            return 1
        after = asked.now.copy()
        after.cattle, after.liking = "", outlook.likes.get("deliver", 0.0)
        take(outlook, after, WP)
        take(outlook, after, outlook.odds.cattle)
        return appraise(outlook, after) + after.liking - appraise(outlook, asked.now)

    return asked.best(appeal)


def reroll(asked: Asked) -> Decision:
    die = asked.gain(asked.outlook.odds.die)
    faces = {
        "nugget": ExpectedReward(nuggets=1),
        "tailings": ExpectedReward(money=10),
        "dust": blend([(1, ExpectedReward(money=10)), (1, asked.outlook.odds.die)]),
    }
    return asked.best(lambda choice: die - asked.gain(faces.get(choice.name, ExpectedReward())))


def story_disc(asked: Asked) -> Decision:
    """Best on the card that is nearest to being read, and that has no disc of ours yet."""
    stories, seat = asked.outlook.public.stories, asked.outlook.view.seat

    def appeal(choice: Choice) -> float:
        story = stories[choice.amount]
        if seat not in story.discs:
            return 1 + len(story.discs)
        completes = len(story.discs) + 1 >= story.needed
        return 0.9 if completes or asked.question.power != "rumors" else -1

    sharing = all(seat in stories[choice.amount].discs for choice in asked.offers("disc"))
    return asked.best(appeal, "story_sooner" if sharing else "story")


def may(asked: Asked) -> Decision:
    """Most powers on offer are simply good."""
    power, now = asked.question.power, asked.now
    if power == "yb_rowdy":
        return head_start(asked)
    # Flipping the horse back gives up its LP and a step, for a card and an action.
    if power == "horse_flip" and now.turns > 1:
        return asked.decline()
    if power == "gazette" and asked.outlook.difficulty.weights and now.turns > 1:
        return agree(asked) if _worth_the_gazette(asked) else asked.decline()
    return agree(asked)


def _worth_the_gazette(asked: Asked) -> bool:
    """The question does not name the track, but a point gained in a saloon is a gambler's."""
    spent = asked.now.copy()
    spent.done += (GAZETTE_SPENT,)
    point = WP if spent.wp else MP if spent.mp else GP
    if asked.outlook.odds.board.spaces[spent.space].location == "saloon":
        point = GP
    return asked.gain(point, spent) >= 0


def agree(asked: Asked) -> Decision:
    return asked.pick(
        asked.offers("yes"), "show_goal" if asked.question.kind == "goal" else "best_value"
    )
