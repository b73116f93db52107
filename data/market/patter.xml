<?xml version="1.0" encoding="UTF-8"?>
<!--
  For each fault, <boast> talks round it in the pitch, <admit> declares it, and <excuse> is for when it has been found.
  Dealers make the same boasts of sound goods, so a boast proves nothing, and each must be something that an honest
  dealer could say. {name} is the animal or chariot concerned.
-->
<patter version="1">
  <fault id="woodworm">
    <boast>Three coats of paint, and the last still tacky.</boast>
    <boast>Feel how light she is for her size.</boast>
    <boast>Tap her anywhere, and hear how she answers.</boast>
    <boast>There is a whole community behind this chariot.</boast>
    <admit>There is a little worm in the frame, but it is a very little worm.</admit>
    <excuse>Those are for ventilation.</excuse>
    <excuse>They only eat the weak wood. What is left is the best of it.</excuse>
  </fault>
  <fault id="rotten-floor">
    <boast>The floor is wonderfully soft on the feet.</boast>
    <boast>The mat is included. No need to lift it.</boast>
    <boast>You will feel closer to the road in her.</boast>
    <boast>That floor has a lot of give.</boast>
    <admit>The floor has gone soft, so stand near the edges.</admit>
    <excuse>A good driver stands on the edges.</excuse>
    <excuse>That is drainage.</excuse>
  </fault>
  <fault id="two-wrecks">
    <boast>She combines the best of two workshops.</boast>
    <boast>There is twice the history in her that you would think.</boast>
    <boast>The back is every bit as good as the front, in its own way.</boast>
    <boast>She has been through more than one careful builder.</boast>
    <admit>She used to be two chariots, and neither was lucky.</admit>
    <excuse>And I am only charging you for one.</excuse>
    <excuse>These are the halves that were not hit.</excuse>
  </fault>
  <fault id="green-timber">
    <boast>You will not find fresher timber on the road.</boast>
    <boast>There is life in that wood yet.</boast>
    <boast>Smell that. You could be in a forest.</boast>
    <boast>She will only get lighter with age.</boast>
    <admit>The timber was cut a little young, and is still making up its mind.</admit>
    <excuse>In a few years you will have shade.</excuse>
    <excuse>She is seasoning as we speak, at no extra charge.</excuse>
  </fault>
  <fault id="loose-rail">
    <boast>She rides so level that you will never touch the rail.</boast>
    <boast>The handrail adjusts to suit any driver.</boast>
    <boast>The rail comes readily to hand.</boast>
    <boast>She teaches you a fine sense of balance.</boast>
    <admit>The handrail is loose, so do not lean on it.</admit>
    <excuse>It comes off for cleaning.</excuse>
    <excuse>Now you have a club as well.</excuse>
  </fault>
  <fault id="river-silt">
    <boast>She has been very thoroughly washed.</boast>
    <boast>Kept out of the sun for a whole season.</boast>
    <boast>You will not find a speck of dust in her.</boast>
    <boast>She sits very solidly on the road.</boast>
    <admit>She spent a season in the river, and brought some of it with her.</admit>
    <excuse>So you know that she can ford.</excuse>
    <excuse>The fish is yours to keep.</excuse>
  </fault>
  <fault id="bees">
    <boast>Listen to her. She fairly hums.</boast>
    <boast>A sweet little runner, and I choose the word with care.</boast>
    <boast>There is a real buzz about this one.</boast>
    <boast>Flowers seem to do well wherever she is parked.</boast>
    <admit>There are bees in the frame, and they were there first.</admit>
    <excuse>Name another chariot that pays you in honey.</excuse>
    <excuse>Nobody will ever steal her.</excuse>
  </fault>
  <fault id="oval-wheel">
    <boast>She has a rhythm all her own.</boast>
    <boast>No driver ever fell asleep in her.</boast>
    <boast>She gives you a changing view of the country.</boast>
    <boast>Babies drop off in her at once.</boast>
    <admit>One wheel is not quite round.</admit>
    <excuse>It is round on average.</excuse>
    <excuse>It makes you harder to hit.</excuse>
  </fault>
  <fault id="glued-spokes">
    <boast>Every spoke has had individual attention.</boast>
    <boast>Count the spokes. All present.</boast>
    <boast>You cannot see a single join in those spokes.</boast>
    <boast>Keep her dry, and those wheels will see you out.</boast>
    <admit>Some of the spokes are glued, so go gently with the load.</admit>
    <excuse>It is a very good ladle.</excuse>
    <excuse>Only the bottom one is working at any time.</excuse>
  </fault>
  <fault id="odd-wheels">
    <boast>She takes a left-hand bend as if it were her own idea.</boast>
    <boast>Each wheel was chosen on its merits.</boast>
    <boast>No two wheels of hers are alike. That is handwork.</boast>
    <boast>She always brings you back to where you started.</boast>
    <admit>The wheels are not a pair, though they get on.</admit>
    <excuse>She was built for hillsides.</excuse>
    <excuse>Put your heavier friend on the high side.</excuse>
  </fault>
  <fault id="slipping-tyre">
    <boast>The tyres are the easiest to change that I ever saw.</boast>
    <boast>I wet the tyres myself every morning, out of love.</boast>
    <boast>Those tyres have covered more ground than she has.</boast>
    <boast>The tyres have plenty of room to breathe.</boast>
    <admit>One tyre slips, and needs a kick now and then.</admit>
    <excuse>It always turns up again.</excuse>
    <excuse>Drive through puddles, and you will never notice.</excuse>
  </fault>
  <fault id="wax-linchpin">
    <boast>Not a speck of tarnish on the linchpins.</boast>
    <boast>She is at her best in the cool of the morning.</boast>
    <boast>The linchpins were moulded specially.</boast>
    <boast>You will never hear those linchpins rattle.</boast>
    <admit>One linchpin is wax, until I can find the real one.</admit>
    <excuse>It is self-greasing.</excuse>
    <excuse>So that is what became of my candle.</excuse>
  </fault>
  <fault id="cracked-axle">
    <boast>Note the binding on the axle. You do not get that as standard.</boast>
    <boast>That axle has never once broken right through.</boast>
    <boast>I have looked that axle over myself, and then had it wrapped.</boast>
    <boast>Travel light, I always say, and she agrees.</boast>
    <admit>The axle is cracked, though it has held so far.</admit>
    <excuse>That is the grain.</excuse>
    <excuse>It lets the axle flex. They are all doing it in the east.</excuse>
  </fault>
  <fault id="bent-axle">
    <boast>See how low and purposeful she sits.</boast>
    <boast>That axle has carried loads that you would not believe.</boast>
    <boast>The wheels have a very fashionable lean.</boast>
    <boast>She will never run away with you.</boast>
    <admit>The axle is bent, and it slows her.</admit>
    <excuse>It is called camber.</excuse>
    <excuse>Turn it over, and it will bend back.</excuse>
  </fault>
  <fault id="shrieking-hubs">
    <boast>The hubs were packed this morning, to my own recipe.</boast>
    <boast>Crowds part for her a street ahead.</boast>
    <boast>Not a sound from those hubs, all the way across the yard.</boast>
    <boast>You will never run over anyone by surprise.</boast>
    <admit>The hubs shriek. You stop hearing it after a week, or anything else.</admit>
    <excuse>Think what you will save on a herald.</excuse>
    <excuse>Pardon? You will have to speak up.</excuse>
  </fault>
  <fault id="binding-hub">
    <boast>Leave her on any hill, and there she stays.</boast>
    <boast>No play in those hubs at all.</boast>
    <boast>She gives the team something to lean into.</boast>
    <boast>Those hubs are as tight as the day they were made.</boast>
    <admit>One hub binds, and gets rather warm.</admit>
    <excuse>You will be glad of the warmth in winter.</excuse>
    <excuse>It is still running in.</excuse>
  </fault>
  <fault id="spliced-pole">
    <boast>The ribbons on the pole are my gift to you.</boast>
    <boast>She is built for going, not for stopping.</boast>
    <boast>There is more work in that pole than in most.</boast>
    <boast>That pole is exactly the right length, now.</boast>
    <admit>The pole has been spliced, so stop gradually.</admit>
    <excuse>It comes apart for storage.</excuse>
    <excuse>A join is the strongest part. Ask any married man.</excuse>
  </fault>
  <fault id="warped-pole">
    <boast>Look at the graceful sweep of that pole.</boast>
    <boast>The pole follows the natural line of the tree.</boast>
    <boast>That pole has a real sense of direction.</boast>
    <boast>She has a natural feel for a corner.</boast>
    <admit>The pole is warped, and she pulls to the left.</admit>
    <excuse>Few roads are straight either.</excuse>
    <excuse>Simply aim for somewhere else.</excuse>
  </fault>
  <fault id="short-pole">
    <boast>She will fit a shorter shed than most.</boast>
    <boast>You feel really close to the team in this one.</boast>
    <boast>Very compact, for town work.</boast>
    <boast>Not an inch of that pole is wasted.</boast>
    <admit>The pole has lost its end, and the team is a little close.</admit>
    <excuse>The end is the part that you use least.</excuse>
    <excuse>The kicking keeps them interested.</excuse>
  </fault>
  <fault id="perished-reins">
    <boast>The reins are the originals.</boast>
    <boast>She wants only the lightest touch on the reins. The very lightest.</boast>
    <boast>I blacked those reins myself this morning.</boast>
    <boast>Those reins have been handed down for generations.</boast>
    <admit>The reins have perished, and you will want new ones.</admit>
    <excuse>A real driver steers with the voice.</excuse>
    <excuse>Well, you pulled them.</excuse>
  </fault>
  <fault id="choking-yoke">
    <boast>The harness is a beautifully snug fit.</boast>
    <boast>In that harness, the team never wastes a breath.</boast>
    <boast>That harness will never slip.</boast>
    <boast>There is no slack in that harness anywhere.</boast>
    <admit>The harness is too small, and the team feels it.</admit>
    <excuse>It keeps their heads up.</excuse>
    <excuse>Feed them less, and it will fit.</excuse>
  </fault>
  <fault id="mouse-eaten">
    <boast>Have you ever seen so many tassels?</boast>
    <boast>The straps are dressed with pure mutton fat.</boast>
    <boast>The harness is lighter than it looks.</boast>
    <boast>Those straps have been very popular.</boast>
    <admit>The mice have been at the straps.</admit>
    <excuse>That is openwork.</excuse>
    <excuse>Mice will not touch cheap leather.</excuse>
  </fault>
  <fault id="crossed-reins">
    <boast>The reins were rigged to the last owner’s own design.</boast>
    <boast>No thief has ever got her past the first corner.</boast>
    <boast>She rewards a driver with an open mind.</boast>
    <boast>The steering is full of surprises.</boast>
    <admit>The reins are rigged backwards, so think before you pull.</admit>
    <excuse>Have you tried facing the other way?</excuse>
    <excuse>It is how they drive across the water.</excuse>
  </fault>
  <fault id="papyrus-panels">
    <boast>The panels are a layered material, much used by the government.</boast>
    <boast>No arrow has ever stuck in those panels.</boast>
    <boast>See how the light comes through those panels.</boast>
    <boast>There is a lot of learning in those panels.</boast>
    <admit>The panels are papyrus, and will stop nothing but the view.</admit>
    <excuse>Nothing gets past the tax office.</excuse>
    <excuse>It gives you something to read on campaign.</excuse>
  </fault>
  <fault id="plugged-holes">
    <boast>The panels have been tested under realistic conditions.</boast>
    <boast>Smell that finish. Like a bakery.</boast>
    <boast>The panels are smooth as a loaf.</boast>
    <boast>Those panels have stopped everything that did not go through.</boast>
    <admit>There are some arrow holes, which we have filled.</admit>
    <excuse>What are the odds of being hit there twice?</excuse>
    <excuse>Emergency rations.</excuse>
  </fault>
  <fault id="flapping-panel">
    <boast>The panels come off in a moment for hot weather.</boast>
    <boast>Not one nail in the panels, so nothing to work loose.</boast>
    <boast>The panels move with you.</boast>
    <boast>I checked every knot in her myself.</boast>
    <admit>The panels are tied on, and they flap.</admit>
    <excuse>It keeps the flies off.</excuse>
    <excuse>That is naval string.</excuse>
  </fault>
  <fault id="enemy-colours">
    <boast>Just repainted in the most loyal colours.</boast>
    <boast>A finish like that deserves keeping out of the rain.</boast>
    <boast>She has been admired on both sides of the border.</boast>
    <boast>There is real depth to that paintwork.</boast>
    <admit>She has the enemy’s colours under the paint, so avoid rain.</admit>
    <excuse>And if they come back, you are ready.</excuse>
    <excuse>Say that you captured her.</excuse>
  </fault>
  <fault id="broken-wind">
    <boast>Over fifty yards, nothing can touch {name}.</boast>
    <boast>You always know where {name} is, even in the dark.</boast>
    <boast>{name} puts his whole chest into it.</boast>
    <boast>{name} knows how to pace himself.</boast>
    <admit>{name} is broken in the wind, and likes a rest.</admit>
    <excuse>He is singing.</excuse>
    <excuse>That is eagerness that you can hear.</excuse>
  </fault>
  <fault id="filed-teeth">
    <boast>{name} has the teeth of an animal half his age.</boast>
    <boast>{name} is wise beyond his years.</boast>
    <boast>Look at that smile on {name}.</boast>
    <boast>{name} has a wealth of experience.</boast>
    <admit>{name} is older than his teeth.</admit>
    <excuse>He has had a worrying life.</excuse>
    <excuse>I count only the years in which he worked.</excuse>
  </fault>
  <fault id="never-trained">
    <boast>{name} has never once run from a battle.</boast>
    <boast>{name} came through his whole military career without a scratch.</boast>
    <boast>{name} has all his certificates.</boast>
    <boast>{name} has very quick reactions.</boast>
    <admit>{name} missed the part of his training with the noise in it.</admit>
    <excuse>He was trained against spears. Nobody mentioned pots.</excuse>
    <excuse>He was seizing the high ground.</excuse>
  </fault>
  <fault id="spavin">
    <boast>{name} has a most distinctive action.</boast>
    <boast>See how carefully {name} places his feet.</boast>
    <boast>{name} is perfectly even on both sides.</boast>
    <boast>{name} is never in a vulgar hurry.</boast>
    <admit>{name} has a spavin, and goes short behind.</admit>
    <excuse>He slept on it.</excuse>
    <excuse>He has three others.</excuse>
  </fault>
  <fault id="moon-blind">
    <boast>{name} does not shy at anything he sees.</boast>
    <boast>You will never need blinkers for {name}.</boast>
    <boast>{name} has such a faraway look.</boast>
    <boast>{name} trusts his driver completely.</boast>
    <admit>{name} does not see much on the left.</admit>
    <excuse>I did say that he does not look too good.</excuse>
    <excuse>Everything on that side is the same as on the other.</excuse>
  </fault>
  <fault id="poppy-juice">
    <boast>{name} is as quiet as a lamb today.</boast>
    <boast>I mix {name} his breakfast personally.</boast>
    <boast>Nothing has bothered {name} since breakfast.</boast>
    <boast>Look at the dreamy eyes on {name}.</boast>
    <admit>{name} is only this calm because of what I give him.</admit>
    <excuse>It is for his cough.</excuse>
    <excuse>I can do you a very fair price on poppies.</excuse>
  </fault>
  <fault id="hard-mouth">
    <boast>There is no stopping {name}.</boast>
    <boast>{name} always finishes what he starts.</boast>
    <boast>{name} is a great one for pressing on.</boast>
    <boast>{name} will build up your arms.</boast>
    <admit>{name} has a hard mouth, so ask him to stop early.</admit>
    <excuse>Ask him earlier.</excuse>
    <excuse>That is what walls are for.</excuse>
  </fault>
  <fault id="jibber">
    <boast>{name} will stand all day without being tied.</boast>
    <boast>{name} has never made a false start.</boast>
    <boast>{name} thinks before he acts.</boast>
    <boast>You will always find {name} where you left him.</boast>
    <admit>{name} takes some persuading to start.</admit>
    <excuse>He is gathering himself.</excuse>
    <excuse>I could ask about the boy.</excuse>
  </fault>
  <fault id="biter">
    <boast>{name} loves people. Cannot get enough of them.</boast>
    <boast>{name} will eat from your hand, and then some.</boast>
    <boast>{name} has a wonderful set of teeth.</boast>
    <boast>{name} takes a keen interest in visitors.</boast>
    <admit>{name} bites, so mind your fingers.</admit>
    <excuse>That is how he says hello.</excuse>
    <excuse>They came to me like that.</excuse>
  </fault>
  <fault id="bakers-round">
    <boast>{name} knows every street in town.</boast>
    <boast>{name} is up before dawn, and keen to be off.</boast>
    <boast>{name} is very regular in his habits.</boast>
    <boast>Everybody in town has a kind word for {name}.</boast>
    <admit>{name} did a baker’s round, and still stops at the doors.</admit>
    <excuse>You will meet a lot of people.</excuse>
    <excuse>Have you thought of selling bread?</excuse>
  </fault>
  <fault id="worms">
    <boast>{name} has a splendid appetite.</boast>
    <boast>There is more to {name} than meets the eye.</boast>
    <boast>Look at the fine round belly on {name}.</boast>
    <boast>{name} eats for a dozen.</boast>
    <admit>{name} has worms, and a dose would do him good.</admit>
    <excuse>I am not charging for those.</excuse>
    <excuse>It shows that he is wholesome.</excuse>
  </fault>
  <fault id="puttied-hoof">
    <boast>Look at the shine on {name}’s hooves.</boast>
    <boast>I have spent hours on {name}’s feet.</boast>
    <boast>You could see your face in {name}’s feet.</boast>
    <boast>{name} goes best on a cool day.</boast>
    <admit>{name} has a cracked hoof, which I have filled.</admit>
    <excuse>Cattle have them all like that.</excuse>
    <excuse>It is best beeswax.</excuse>
  </fault>
  <fault id="shadow-shy">
    <boast>Nothing creeps up on {name}.</boast>
    <boast>Come back at noon, and see {name} at his best.</boast>
    <boast>{name} is a marvel on a cloudy day.</boast>
    <boast>{name} misses nothing that goes on behind him.</boast>
    <admit>{name} is afraid of his shadow.</admit>
    <excuse>Well, it does keep following him.</excuse>
    <excuse>Always drive towards the sun.</excuse>
  </fault>
  <fault id="dyed-coat">
    <boast>You do not often see a colour like {name}’s in nature.</boast>
    <boast>Admire {name} all you like, but he prefers not to be patted.</boast>
    <boast>{name} has just been groomed, so do stand back.</boast>
    <boast>Not a grey hair on {name} anywhere.</boast>
    <admit>{name} is not that colour underneath.</admit>
    <excuse>That is richness of coat.</excuse>
    <excuse>I can do him in black by tomorrow.</excuse>
  </fault>
  <fault id="temple-property">
    <boast>{name} has moved in the very highest circles.</boast>
    <boast>You might say that {name} was a gift from the gods.</boast>
    <boast>{name} has been blessed more often than you or I.</boast>
    <boast>People go quiet when they see {name}.</boast>
    <excuse>The god was not using it.</excuse>
    <excuse>I prayed, and there it was, outside the temple.</excuse>
  </fault>
  <fault id="pledged">
    <boast>A leading banker has put a high value on {name}.</boast>
    <boast>There is a great deal of interest in {name}, and it grows monthly.</boast>
    <boast>{name} is as good as money, and has been used as such.</boast>
    <boast>Important people are keeping an eye on {name}.</boast>
    <excuse>That is a maker’s label.</excuse>
    <excuse>They are slow runners, the nephews.</excuse>
  </fault>
  <fault id="army-issue">
    <boast>{name} would pass any army inspection, not that I would try it.</boast>
    <boast>I have {name} from a friend in the supply trade.</boast>
    <boast>{name} was kept to a very strict standard.</boast>
    <boast>No expense was spared on {name}, by the public.</boast>
    <excuse>The tide brought it in.</excuse>
    <excuse>You pay taxes, so it was partly yours already.</excuse>
  </fault>
  <fault id="sold-twice">
    <boast>{name} is my best seller.</boast>
    <boast>The last man to look at {name} could not get his purse out fast enough.</boast>
    <boast>{name} has never failed to find a buyer.</boast>
    <boast>I would take {name} away today, if I were you.</boast>
    <excuse>I think of that as a deposit.</excuse>
    <excuse>Which is why I can offer prompt delivery.</excuse>
  </fault>
  <fault id="ill-omened">
    <boast>No owner of {name} has ever complained.</boast>
    <boast>People who buy {name} never want another.</boast>
    <boast>{name} has outlasted every owner.</boast>
    <boast>{name} comes back to me again and again.</boast>
    <excuse>The fourth was natural causes. Lightning is natural.</excuse>
    <excuse>So the luck is due to turn.</excuse>
  </fault>
</patter>
