### What the action commands answer.

actions-yes = yes
actions-no = no
actions-decline = decline
actions-not-asked = The game isn't waiting on you, so nothing has changed. { $waiting }
actions-answer-first = Another question comes first. Answer it with `/answer`, or in your panel.
actions-follow-up = -# `/answer` does the same as the controls below.
actions-took-income = You took **{ $income }** as your income. For cards instead, begin a turn with `/answer`.
actions-which =
    Which one? Run the command again, and pick from its list:
    { $examples }
actions-unknown =
    I can't match “{ $text }” to anything you can do now, so nothing has changed. These would work:
    { $examples }
actions-ambiguous =
    “{ $text }” could mean several things, so nothing has changed. Pick one from the command's list:
    { $examples }
actions-out-of-reach =
    { $count ->
        [0] You are at { $place } already. Pick another space.
       *[other] One Move won't get you to { $place }. `/move toward { $space }` rides as far that way as you can.
    }
actions-already-there =
    You are at { $place } already, so nothing has changed.{ $other ->
        [none] { "" }
       *[other] { " " }To ride on all the same, name a space: `/move toward { $other }`.
    }
actions-train = train
actions-some-thread = a thread
actions-shop-owned = You own the { $item } already, and there is nothing left to upgrade.
actions-shop-elsewhere = This store doesn't stock the { $item }. It is sold { $where }. In stock here: { $stock }.
actions-shop-not-in-game = No store stocks the { $item } in this game. In stock here: { $stock }.
actions-shop-too-dear = The { $item } is in stock, but costs { $cost }, and you have { $money }.
actions-shop-upgrade-too-dear = Upgrading your { $item } costs { $cost }, and you have { $money }.
actions-shop-total = That comes to { $cost }, and you have { $money }, so nothing was bought. Name less.
actions-shop-no-room = You have no room for the { $item }: three items are all that you can carry besides weapons and mounts.
actions-not-now =
    { "**" }{ $thing }** can't be used as an action right now. I offer it whenever it can be played.
    -# { $effect }

## /rules and /stats

learning-no-rule = I found nothing on “{ $text }”. Try another word and pick from the list, or start with `/help`.
