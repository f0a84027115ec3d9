"""A night being changed: saves it, sets its next deadline and queues its messages."""

from datetime import datetime

from msgspec.structs import replace

from data.store.edit import Edit
from data.store.table import Person
from engine.faro_night import build_views, dealer
from engine.faro_night.house import HouseRuleError
from engine.faro_night.views import NightView
from services.faro_night import leaderboard, messages, pace, past_winners, reminders, saves, scoring
from services.faro_night.messages import Beat, Podium, Reminder
from services.runtime.notices import Notice, NoticeButton, owe_notice

_DUE = "beat"
_REMIND = "remind"
_AGREE = NoticeButton("night", "agree", "consent-agree")


class OpenNight:
    def __init__(self, edit: Edit, save: saves.NightSave) -> None:
        self.edit = edit
        self.table = edit.table
        self.save = save
        self.night = save.night

    @classmethod
    def load(cls, edit: Edit) -> "OpenNight":
        open_night = cls(edit, saves.load(edit.table.save, saves.NightSave))
        if edit.outages and _DUE in edit.table.due:
            open_night._make_up_for_outages()
        return open_night

    @property
    def view(self) -> NightView:
        return build_views.public_view(self.night)

    @property
    def is_due(self) -> bool:
        return _DUE in self.table.due and self.table.due[_DUE] <= self.edit.now

    @property
    def closes_at(self) -> datetime:
        return self.table.due.get(_DUE, self.save.until)

    def remind_if_due(self) -> None:
        now = self.edit.now
        if _REMIND not in self.table.due or self.table.due[_REMIND] > now:
            return
        view = self.view
        chances = tuple(at for at in reminders.times(view, self.save.until) if at <= now)
        if chances and reminders.yet_to_answer(view):
            reminder = messages.encode(Reminder(view.round, view.phase, self.save.until, chances))
            self.edit.owe(reminder, key=_REMIND, fleeting=True, can_wait=True)
        self._set_due(view, self.closes_at)

    def move_on(self, *, unseen: bool) -> None:
        """A round that nobody could see stays open, and starts over once they can."""
        now, since = self.edit.now, self.save.held_since
        if unseen and self.night.phase == "betting" and now - (since or now) < pace.LONGEST_HOLD:
            self.save.held_since = since or now
            self.table.due = {_DUE: now + pace.LOOK_AGAIN}
            self.store()
        elif since and not unseen:
            self.save.held_since = None
            self.begin_beat()
        else:
            self._advance()

    def _advance(self) -> None:
        before = self.view
        dealer.advance(self.night)
        if before.phase == "betting" and pace.is_slow(before.options):
            self._owe(Beat(before, self.save.until, tally=True, retired=True))
        self.begin_beat()

    def ask_to_end(self, who: Person) -> None:
        """Where points are at stake, only a moderator who is not playing decides alone."""
        outsider = who.moderator and not self.night.player(who.id)
        if outsider or self.table.status == "paused" or not scoring.at_stake(self.view):
            self._end()
            return
        if not self._is_asking:
            self.save.agreed, self.save.asked_in = [who.id], self.night.round
            ask = Notice("asks_end_night", name=who.name, people=(who.id,), buttons=(_AGREE,))
            if others := self._yet_to_agree():
                owe_notice(self.edit, replace(ask, to=others))
        self._agree(who.id)

    def agree_to_end(self, who: Person) -> None:
        if not self._is_asking or not self.night.player(who.id):
            raise HouseRuleError("not_asked")
        self._agree(who.id)

    @property
    def _is_asking(self) -> bool:
        """The question lapses, or somebody would keep their Agree until they are behind."""
        return bool(self.save.agreed) and self.night.round <= self.save.asked_in + 1

    def _yet_to_agree(self) -> tuple[int, ...]:
        betting = (each.id for each in self.night.players if each.awaited and each.rounds_played)
        return tuple(user for user in betting if user not in self.save.agreed)

    def _agree(self, user_id: int) -> None:
        self.save.agreed.append(user_id)
        if self._yet_to_agree():
            self.store()
        else:
            self._end()

    def _end(self) -> None:
        self.save.agreed = []
        dealer.play_out(self.night)
        view = self.view
        self._owe(Beat(view, self.save.until, tally=view.phase == "betting", retired=True))
        dealer.end(self.night)
        self.begin_beat()

    def begin_beat(self) -> None:
        view = self.view
        if view.phase == "over":
            self._finish(view)
            return
        self.save.until = self.edit.now + pace.full_time(view)
        self._set_clock(view)
        # A round's first message is never overtaken, so a retry of it keeps its nonce.
        self._owe(Beat(view, self.save.until), fleeting=view.phase != "betting")
        self.store()

    def note_move(self, before: NightView) -> None:
        self.remind_if_due()
        view = self.view
        self._set_clock(view)
        if view != before:
            self.edit.owe(
                # A count of who stays may overtake its beat, so it brings that beat's picture.
                messages.encode(Beat(view, self.save.until, tally=view.phase == "betting")),
                key=round_key(view),
                not_before=self.edit.now + pace.tally_delay(view.options),
                fleeting=True,
            )
        self.store()

    def store(self) -> None:
        table = self.table
        table.save, table.turn = saves.dump(self.save), self.night.round
        people = {table.host_id, *(player.id for player in self.night.players)}
        table.members = {user for user in table.members | people if user > 0}
        table.waiting_on = dealer.waiting_on(self.night) if table.status == "running" else set()

    def _set_clock(self, view: NightView) -> None:
        due = self.save.until
        if view.phase in ("betting", "choice") and dealer.is_ready(self.night):
            due = min(due, self.edit.now + pace.last_call(view))
        self._set_due(view, due)

    def _set_due(self, view: NightView, due: datetime) -> None:
        later = [at for at in reminders.times(view, self.save.until) if self.edit.now < at < due]
        self.table.due = {_DUE: due} | ({_REMIND: later[0]} if later else {})

    def _make_up_for_outages(self) -> None:
        """Nobody loses time to bet because the bot was away."""
        view, due = self.view, self.table.due[_DUE]
        for outage in self.edit.outages:
            if outage.began < due:
                latest = outage.ended + pace.full_time(view)
                due = min(due + (outage.ended - outage.began), latest)
                self.save.until = min(self.save.until + (outage.ended - outage.began), latest)
        self._set_due(view, due)
        if view.phase in ("betting", "choice"):
            self._owe(Beat(view, self.save.until, tally=view.phase == "betting"))
        self.store()

    def _finish(self, view: NightView) -> None:
        self.table.status = "finished" if view.ending == "played" else "ended"
        self.table.due = {}
        counts = scoring.counts(view)
        if counts:
            self.edit.also(leaderboard.record, self.table, view, self.edit.now)
        if past_winners.makes_history(view):
            self.edit.also(past_winners.record, self.table, view, self.edit.now)
        self.edit.owe(messages.encode(Podium(view, counts)))
        self.store()

    def _owe(self, beat: Beat, *, fleeting: bool = True) -> None:
        self.edit.owe(messages.encode(beat), key=round_key(beat.view), fleeting=fleeting)


def round_key(view: NightView) -> str:
    """Messages under one key edit each other. A slow table's reveal is a message of its own."""
    apart = pace.is_slow(view.options) and view.phase != "betting"
    return f"{'reveal' if apart else 'round'}-{view.round}"
