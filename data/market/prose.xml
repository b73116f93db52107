<?xml version="1.0" encoding="UTF-8"?>
<!--
  One saying to a line. {name} is what is for sale and {place} a town of its people. A line must suit every listing that
  can draw it, so none states an age, a breed, a team or a state of repair. A lot uses none twice while others are left.
-->
<prose version="1">
  <lines id="chariot-name">
    Second Thoughts
    Widow’s Portion
    Dust of Kings
    Modest Thunder
    Late Arrival
    Tax Collector’s Dread
    Swift Apology
    Uncle’s Folly
    Morning Star
    The Last Word
    Gadfly
    Prudent Lion
    Hasty Vow
    Eastern Promise
    Quail
    Wrath Deferred
    Favourable Omen
    The Dowry
    North Wind’s Cousin
    Locust
    Better Days
    Terror of Geese
    Golden Opinion
    Strategic Withdrawal
    Kingfisher
    Mother’s Worry
    Unpaid Tribute
    Scorpion
    Near Miss
    The Heirloom
    Rumour
    Pride Before
    Hoopoe
    Distant Relative
    Glad Tidings
    Reasonable Doubt
  </lines>
  <lines id="animal-name">
    Fig, Barley, Thunder, Onion, Captain, Biscuit, Comet, Beadle, Lentil, Duke, Smoke, Pepper, Tribute, Radish, Ember
    Nephew, Cinder, Sesame, Marshal, Pebble, Storm, Almond, Scribe, Rascal, Copper, Dumpling, Arrow, Mutton, Prince
    Thistle, Omen, Honey, Bandit, Millet, Flint, Oracle, Clover, Ransom, Walnut, Blaze, Cumin, Envoy, Pickle, Torrent
    Saffron, Hermit, Quince, Tempest, Leek, Regent, Bramble, Sorrel, Vizier, Acorn, Mischief, Garlic, Herald, Juniper
    Ingot, Sparrow, Treacle, Satrap, Olive, Rumpus, Cedar, Porridge, Zephyr, Bailiff, Mustard, Pilgrim, Nutmeg, Tyrant
    Parsnip, Drummer, Indigo, Sultan, Chickpea, Havoc, Myrtle, Steward, Crumb, Meteor, Fennel, Consul, Button, Gale
  </lines>

  <lines id="war-past">
    Carried a captain of {place} to three battles, and from two of them at remarkable speed.
    Stood in the reserve at {place}, where she heard the whole thing.
    Taken from the enemy outside {place}, who had left her with the washing.
    Built for the garrison of {place} in a year when peace broke out.
    Led the charge at {place}, owing to a misunderstanding about the signal.
    Appears on the victory relief at {place}: second row, behind the elbow.
    Guarded the salt road from {place}, along which no salt was ever lost, or sent.
    Issued to a general’s nephew at {place}, and so kept well away from danger.
    Went twice round the walls of {place} in a siege, looking for the gate.
    Awarded for valour to a man of {place} who would have preferred land.
    Served on both sides at {place}, with equal distinction.
    Brought the news of victory to {place}, and went back next day with the correction.
    Used at {place} to train young noblemen, several of whom can still walk.
    Escorted the tribute from {place} every spring, and some of it all the way.
  </lines>
  <lines id="racing-past">
    Came second at {place} in a race that some remember as having more entries.
    Led for six laps at {place}. The race was seven.
    Won at {place} on the day that everyone else collided.
    Was the subject of a stewards’ inquiry at {place}, and of a short riot.
    Has been cursed on more lead tablets than anything else at {place}, which is a sort of respect.
    Built for a poet of {place}, who wanted something to write an ode about.
    Ran at the funeral games of a lord of {place}, and very nearly caused a second set.
    Set the practice record at {place}, in front of a witness who has since moved.
  </lines>
  <lines id="town-past">
    One careful previous owner, a priestess of {place}, who only drove to sacrifices.
    Took a magistrate of {place} to court each morning and to lunch shortly afterwards.
    Ordered for a wedding at {place}, and used by the bride the night before.
    Belonged to a physician of {place}, who found it wise never to stay long.
    Bought by a grain merchant of {place} on turning fifty, along with a wig.
    Carried the tax assessor of {place}, and so was always given plenty of room.
    Spent years outside the best house in {place}, for the neighbours to look at.
    Used by an ambassador to {place}, chiefly for being recalled in.
    Kept by an astrologer of {place}, who seldom found a day fit to go out on.
    Ran errands for the palace kitchens at {place}, and is still followed by cats.
    Was first prize in a temple lottery at {place}, won by the man who drew it.
    Once shared by two brothers of {place}, on alternate days, until the eclipse confused matters.
  </lines>
  <lines id="chariot-past">
    Found outside a tavern in {place}, where she had waited eleven days.
    Made for the tomb of a noble of {place}, who got better.
    Came from {place} in settlement of a bet about a hippopotamus.
    The examination piece of an apprentice at {place}, who is now doing well in pottery.
    Sent to {place} as a royal gift, and sent back as a royal hint.
    Changed hands at {place} four times in one evening, on the same pair of dice.
    Played the chariot of the sun in the pageant at {place}, to mixed reviews.
    Was once left to a temple at {place} by a man who wished to annoy his sons.
    Washed up near {place} in a crate marked “figs”.
    Has been to {place} and back, which is more than can be said for the driver.
    Was named in a divorce at {place}.
    Turned up in the stocktaking at {place}, where nobody would admit to having ordered her.
  </lines>
  <lines id="animal-past">
    Bred at {place}, out of a famous mother by a gap in the fence.
    Reared by hand at {place}, and still expects to be let indoors.
    Walked in the new year procession at {place}, and ate part of it.
    Came from {place} as the larger half of a dowry.
    Was picked for sacrifice at {place}, until the omens took against the priest.
    Belonged to a philosopher of {place}, and has heard it all.
    Turned a mill at {place} for one morning, and then came to an arrangement.
    Was paid as tribute by {place}, where they seemed cheerful about it.
    Followed a caravan out of {place}, and was on the books before anyone asked.
    Sat for a sculptor at {place}, who gave him wings.
    Was left as security at an inn in {place}, by a guest who had only stepped out.
    Took a prize at the {place} show, from the table, while the judges were at lunch.
    Carried a prophet into {place}, and the same afternoon out of it.
    Grew up behind the barracks at {place}, and knows all the words.
    Was once the only witness to a robbery at {place}.
    Swam ashore near {place}. No ship was ever reported.
    Was briefly worshipped in a village outside {place}.
    Passed through three owners at {place} without leaving his field.
    Belonged to a widow of {place}, who talked to him more than she had to her husband.
    Was foretold by a soothsayer of {place}, though so was a good deal else.
    Cleared the governor’s hedge at {place}, and then the governor’s lettuces.
    Was counted twice in the census of {place}, and has a vote.
  </lines>
  <lines id="reason">
    The owner has been called abroad, at night.
    For sale because the owner has taken a vow of walking.
    The heirs want cash, and want it in separate bags.
    The owner has married, and been told.
    Sold on the advice of an oracle, who asked for a tenth.
    The owner has been promoted to a litter.
    Reluctantly parted with to pay for a tomb extension.
    The owner has gone to sea, where there is less call.
    Offered because twins have arrived, and something with more room is wanted.
    The owner’s eyesight is going, and the neighbours have petitioned.
    Taken in exchange for a vineyard, sight unseen on both sides.
    The owner backed the other prince.
    Surplus to requirements since the owner’s city was.
    The owner has become a hermit, and the cave has steps.
    Sold to meet a fine for something unrelated.
    The owner dreamed of seven thin cows, and is putting everything into grain.
    The family is moving to a narrower street.
    The owner has seen next year’s, and cannot be reasoned with.
    On the market because a ransom has fallen due, and the family has decided, narrowly, to pay it.
    The owner is now a god, and has no further use for transport.
    The owner has taken up boats.
    A lawsuit has ended, and the lawyer does not drive.
    The owner’s son has reached the age of asking to borrow things.
    Sold by order of the owner’s mother.
  </lines>

  <lines id="opening">
    I can see that you know quality, so I shall say very little.
    I was going to keep this one for myself.
    Stand just here, where the light is kind.
    You have walked past twice, friend. That is fate.
    Now this I do not show to everybody.
    My wife says that I am mad to sell.
    I had a prince in this morning, asking.
    Do not look at the price yet. Look at the line.
    Some things sell themselves, and I only stand nearby.
    Thirty years in the trade, and I still get a lump in my throat.
    Picture it: you, the open road, your enemies on foot.
    Came in yesterday, and will be gone tomorrow.
    I shall be frank with you, since you have that sort of face.
    Others will show you something cheaper, and attend the funeral.
    Ah. You have found it. I had hoped that nobody would.
    They do not turn them out like this any more.
    What do you want people to say as you go by?
    I said to the lad, somebody of taste will come today.
    Mind the bucket, and prepare yourself.
    Forget whatever you came in for.
    I would sell this one to my own mother, and nearly did.
    Hush a moment. Just look.
    You are about to save a great deal of money.
    I turned down good silver for this one, because I did not like the man.
  </lines>
  <lines id="closing">
    At this price I am robbing my children.
    Shall I have the lad fetch a ribbon?
    Guaranteed as far as the gate.
    I have another party coming at sundown.
    May the gods strike me if I lie. No, stay where you are.
    And I shall throw in the bucket.
    Take your time. That man behind you is only looking.
    You will thank me, if we meet again.
    Cash is such a friendly word.
    I make nothing on it. I do this for the company.
    Go home and think about it, and weep when you come back.
    Ask anyone. Ask my brother.
    Your grandchildren will fight over this.
    Prices go up after the festival.
    All I ask is a good home, and the money.
    Shall we say that it is settled?
    No need to read the tablet. It is all the usual wedges.
    Do not tell the other dealers what I let you have it for.
    I can feel myself about to change my mind.
    Here, hold the reins. There. You look taller.
    You could pay more elsewhere, if that matters to you.
    I am only sorry that I have just the one.
    Let us not spoil a friendship by counting.
    Say the word, and I shall go and break it to the lad.
  </lines>
  <!-- {fault} is the name of one that the dealer declares. -->
  <lines id="admission">
    You would find it anyway, so: {fault}. It is in the price.
    One small thing, hardly worth the breath: {fault}.
    My conscience obliges me to mumble “{fault}”.
    The lad has chalked up “{fault}”, and I cannot fault his spelling.
    A fussy person might say “{fault}”, and be right.
    I have knocked something off under the heading “{fault}”.
    Before your friend there says it: {fault}.
    I promised my mother that I would always mention such things: {fault}.
    On the other side of the scales, {fault}. There, it is out.
    The market warden makes me say “{fault}”.
    Nothing is perfect but the gods, and here it is a case of {fault}.
    Write down “{fault}”, and never say that I hid it.
  </lines>
  <!-- For a fault that has no excuses of its own, such as a house rule's. -->
  <lines id="excuse">
    They all do that.
    That was not there this morning.
    In the capital, people pay extra for that.
  </lines>
  <lines id="gives-way">
    You are taking the bread from my camel’s mouth.
    Quietly, then, before my partner hears.
    Who taught you to bargain, a crocodile?
    Very well. I shall tell the children that there is no festival this year.
  </lines>
  <lines id="stands-firm">
    I enjoyed that. Now, about the price.
    For that I could let you have the smell.
    I paid more than that myself, and I was lying then.
    You have a gift for comedy, friend.
  </lines>
  <lines id="takes-offence">
    My ancestors heard that. The price is the price.
    One more word, and I shall start going up.
    I have been insulted by experts, and they bought something.
  </lines>

  <!-- For the GM alone: something that comes with the sale. None bears on its condition or on who owns it. -->
  <lines id="hook">
    The last owner is alive, in hiding, and will want a lift.
    A spy at {place} has been told to pass a message to whoever turns up with {name}.
    The stable lad is in love, and will follow {name} anywhere. He eats a great deal.
    A rival buyer will take losing this one personally, and has a long memory and a fast team.
    The dealer needs the money by dusk, for reasons that are sitting in the tavern opposite.
    The toll-keeper at {place} knows {name} by sight, and is owed for eleven crossings.
    A child in {place} has been promised a ride, and the child’s father commands the gate.
    Whoever is seen with {name} will be taken for the previous owner by somebody short-sighted and armed.
    The bill of sale is written on the back of half a treasure map. It is the half with the sea.
    An oracle has told a prince that {name} will be present at his downfall. He is making inquiries.
    The dealer’s mother disapproves of the sale, and will call on the buyer to say so, often.
    A ballad about {name} is going round {place}. It has a chorus, and people will sing it at the buyer.
    The market warden is watching this sale, in the hope of catching the dealer at something.
    A retired driver visits {name} every evening. He knows a way into the citadel.
    The dealer will offer a tenth back if the buyer takes a sealed jar to {place} and does not shake it.
    A goat considers itself part of the deal.
    The last owner entered {name} for the games at {place}. The entry stands, and so does the forfeit.
    A painter wants {name} for a palace wall, and can get the owner in by the side door.
    Two bookmakers have a bet on how long the next owner lasts, and one of them cheats.
    The history is true in every word, which has the dealer worried.
    The dealer will send the buyer’s name to a cousin who sells insurance against chariots.
    A tax on such sales was proclaimed this morning. The collector is two streets away.
  </lines>
</prose>
