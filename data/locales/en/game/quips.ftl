### What a computer player says at a big moment, one wording to a line; `.lost` is for a setback.
### The lines are our own invention. A character that has none speaks as `anybody`.

quip-annie_oakley =
    I was aiming for the button, and I got the button.
    I have done that backwards, with a mirror.
    .lost = The sights are fine. I shall blame the wind.
quip-bass_reeves =
    I said I would be along.
    I keep my appointments.
    .lost = I never forget a face, and I can wait.
quip-billy_the_kid =
    Put that in the papers. They will double it anyway.
    And they say the young won't work.
    .lost = I have left tighter spots by the chimney.
quip-bloody_knife =
    I read the ground. It was all there.
    I looked first. More people should.
    .lost = I said there were too many. I usually do.
quip-calamity_jane =
    Wait until you hear how I tell it.
    By tonight there will have been twelve of them.
    .lost = That part is not going in the book.
quip-doc_holliday =
    That hardly hurt at all. Next, please.
    A steady hand is most of dentistry.
    .lost = I have had worse news from doctors.
quip-jesse_james =
    I shall write to the newspaper myself.
    It is a family business.
    .lost = I was in Kentucky at the time.
quip-kit_carson =
    I knew a shorter way.
    The dime novels will get this wrong.
    .lost = Well. Now we know that trail.
quip-mary_fields =
    On time, as usual.
    I have had more trouble from snow.
    .lost = The mail still goes out in the morning.
quip-wild_bill =
    Take your time. Only be quick about it.
    It helps to sit facing the door.
    .lost = Next time I get the chair by the wall.
quip-wyatt_earp =
    Thirty seconds is plenty.
    Not a scratch. Write that down.
    .lost = I have brothers, you know.
quip-yb_rowdy =
    Done, and nothing further to report.
    I do not need a medal for it. Another one.
    .lost = We camp, and we go again at dawn.
quip-fee_lee_wong =
    Entered in the books, in black ink.
    Patience is good business.
    .lost = I have reopened after worse.
quip-soapy_smith =
    Step right up. Somebody has to win.
    All perfectly clean. I sell soap.
    .lost = I suspect that was honest. Outrageous.
quip-maria_barcelo =
    The house thanks you.
    I counted it before it happened.
    .lost = Consider it a loan. I collect.
quip-pat_garrett =
    Nothing personal. It seldom is.
    That will make a chapter.
    .lost = I know where everybody sleeps.
quip-poker_alice =
    I would smile, but it is bad for business.
    Somebody light my cigar.
    .lost = It must be Sunday. I never play on Sundays.
quip-seth_bullock =
    A hard look usually does it.
    Good. Now I can get back to the hardware.
    .lost = This town will be orderly if it kills me.
quip-sundance_kid =
    I am better when nobody makes me talk.
    That should cover the boat fare.
    .lost = I hear Bolivia is nice.
quip-curly_bill =
    Well, I enjoyed that.
    Somebody play something lively.
    .lost = It went off by itself, Your Honour.
quip-anybody =
    All in a day's ride.
    Spell the name right.
    I had a good feeling about today.
    The horse deserves some credit.
    .lost =
        The sun was in my eyes.
        It is a long trail yet.
        I have had better ideas.
