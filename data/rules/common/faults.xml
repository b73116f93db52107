<?xml version="1.0" encoding="UTF-8"?>
<!--
  What can be wrong with a chariot or an animal, and a few things that can be better than they look. `note` is what the
  buyer notices. `worth` multiplies the value, and `repair` is a share of the new price. What dealers say of each is
  in market/patter.xml.
-->
<rules version="1">
  <fault id="woodworm" name="Woodworm under fresh paint" part="body" found-by="carpentry" modifier="-1" body-ht="0.5" worth="0.6" repair="0.25" days="10" basis="house"
         note="Your thumbnail goes in to the first joint. Something inside moves over to make room."/>
  <fault id="rotten-floor" name="Rotten floor" part="body" found-by="carpentry" modifier="1" on-drive="true" max-load="0.7" footing="-1" worth="0.75" repair="0.12" days="3" basis="house"
         note="It gives underfoot like a good cheese, and offers a fine view of the road."/>
  <fault id="two-wrecks" name="Made from two wrecks" part="body" found-by="carpentry" modifier="-2" body-ht="0.6" driving="-1" worth="0.5" repair="0.4" days="20" basis="house"
         note="The front is ash and the back is elm. They have not been together long, and are already growing apart."/>
  <fault id="green-timber" name="Built of green timber" part="body" found-by="carpentry" weight="40" body-ht="0.8" worth="0.8" repair="0.15" days="60" basis="house"
         note="Every joint weeps sap. The left rail is in bud."/>
  <fault id="loose-rail" name="Loose handrail" part="body" found-by="charioteer" modifier="2" on-drive="true" footing="-2" worth="0.9" repair="0.04" days="1" basis="house"
         note="You take a firm grip of the rail, and can now carry it about with you."/>
  <fault id="river-silt" name="A season in the river" part="body" found-by="carpentry" modifier="-1" weight="60" max-load="0.85" worth="0.7" repair="0.15" days="14" basis="house"
         note="There is a tidemark, silt in every joint and, behind the footboard, a small dry fish."/>
  <fault id="bees" name="Bees in the frame" part="body" found-by="animal-handling" on-drive="true" attack="-2" handling="-2" worth="0.9" repair="0.03" days="2" basis="house"
         note="It hums when standing still. At a trot, the hum comes out to see who is responsible."/>

  <fault id="oval-wheel" name="Oval wheel" part="wheels" found-by="charioteer" on-drive="true" attack="-2" footing="-1" worth="0.8" repair="0.1" days="4" basis="house"
         note="The horizon rises and falls once every three yards."/>
  <fault id="glued-spokes" name="Glued spokes" part="wheels" needs="spokes" found-by="carpentry" modifier="-1" max-load="0.75" driving="-1" worth="0.75" repair="0.12" days="4" basis="house"
         note="Two spokes are fish glue and sawdust. A third is a ladle."/>
  <fault id="odd-wheels" name="Odd wheels" part="wheels" found-by="charioteer" modifier="1" on-drive="true" driving="-2" worth="0.8" repair="0.1" days="3" basis="house"
         note="One side stands two fingers taller. Given its head, it would be back here by evening."/>
  <fault id="slipping-tyre" name="Slipping tyre" part="wheels" found-by="carpentry" modifier="1" on-drive="true" move="-1" worth="0.88" repair="0.06" days="2" basis="house"
         note="The rawhide was soaked this morning to make it look snug. At speed it tries to arrive first."/>
  <fault id="wax-linchpin" name="Wax linchpin" part="wheels" found-by="charioteer" modifier="-2" driving="-3" worth="0.85" repair="0.02" days="1" basis="house"
         note="The linchpin is beeswax, painted bronze. Somebody did not care for the last owner."/>

  <fault id="cracked-axle" name="Cracked axle" part="axle" found-by="carpentry" modifier="-1" max-load="0.6" driving="-1" worth="0.65" repair="0.18" days="5" basis="house"
         note="The decorative binding is not decorative. Under it is a crack that you could keep letters in."/>
  <fault id="bent-axle" name="Bent axle" part="axle" found-by="charioteer" on-drive="true" move="-2" worth="0.72" repair="0.16" days="5" basis="house"
         note="The wheels lean together at the top, like two friends leaving a tavern."/>
  <fault id="shrieking-hubs" name="Shrieking hubs" part="axle" found-by="charioteer" modifier="-2" on-drive="true" handling="-2" reaction="-1" worth="0.88" repair="0.06" days="2" basis="house"
         note="The hubs are packed with mashed figs, which last a mile. After that, dogs answer from the next valley."/>
  <fault id="binding-hub" name="Binding hub" part="axle" found-by="carpentry" on-drive="true" pickup="0.6" pull="0.9" worth="0.82" repair="0.08" days="2" basis="house"
         note="One hub is charred inside. After a brisk run you could bake on it."/>

  <fault id="spliced-pole" name="Spliced pole" part="pole" found-by="carpentry" braking="0.5" body-ht="0.9" worth="0.75" repair="0.12" days="3" basis="house"
         note="Under the ribbons, the pole is two shorter poles. Stop hard, and they will pass each other."/>
  <fault id="warped-pole" name="Warped pole" part="pole" found-by="charioteer" modifier="1" on-drive="true" driving="-1" worth="0.87" repair="0.1" days="3" basis="house"
         note="The pole points a little to the left of wherever you are going."/>
  <fault id="short-pole" name="Sawn-off pole" part="pole" found-by="charioteer" modifier="-1" on-drive="true" move="-1" handling="-1" worth="0.82" repair="0.1" days="3" basis="house"
         note="A broken end was neatly trimmed away. Hoofprints on the front show how much room that leaves."/>

  <fault id="perished-reins" name="Perished reins" part="harness" found-by="charioteer" modifier="1" reins-dr="-3" driving="-1" worth="0.9" repair="0.05" days="1" basis="house"
         note="Under the blacking, the reins have the strength and flavour of old toast."/>
  <fault id="choking-yoke" name="Choking harness" part="harness" found-by="animal-handling" on-drive="true" pull="0.7" move="-1" worth="0.75" repair="0.2" days="4" basis="house"
         note="It was cut for something smaller, possibly goats. The harder the team pulls, the less it breathes."/>
  <fault id="mouse-eaten" name="Mouse-eaten straps" part="harness" found-by="charioteer" pull="0.8" pickup="0.75" worth="0.85" repair="0.1" days="2" basis="house"
         note="Generations have been raised on these straps. The tassels are placed to hide the dining areas."/>
  <fault id="crossed-reins" name="Reins rigged backwards" part="harness" found-by="charioteer" modifier="2" on-drive="true" driving="-2" worth="0.95" repair="0.02" days="1" basis="house"
         note="Left is right. The last owner got used to it, and so, unfortunately, did the stitching."/>

  <fault id="papyrus-panels" name="Painted papyrus panels" part="panels" found-by="carpentry" pd="-3" dr="-4" worth="0.7" repair="0.18" days="5" basis="house"
         note="The panels are old tax returns, pasted in layers. With the sun behind them you can read who owed what."/>
  <fault id="plugged-holes" name="Arrow holes plugged with dough" part="panels" found-by="carpentry" modifier="1" dr="-1" worth="0.85" repair="0.08" days="2" basis="house"
         note="Eleven holes, stopped with dough and painted over. All were made from behind."/>
  <fault id="flapping-panel" name="Panels tied on with string" part="panels" found-by="charioteer" modifier="1" on-drive="true" pd="-1" attack="-1" worth="0.9" repair="0.04" days="1" basis="house"
         note="Above a trot the panels flap, and the whole thing looks about to attempt flight."/>
  <fault id="enemy-colours" name="The enemy’s colours, thinly covered" part="panels" found-by="carpentry" modifier="-2" reaction="-3" worth="0.85" repair="0.06" days="3" basis="house"
         note="A wet thumb brings up the badge of the people who burned this town. So will the first shower."/>

  <fault id="broken-wind" name="Broken wind" part="animal" found-by="veterinary" on-drive="true" move="-3" ht="-1" worth="0.5" repair="0.4" days="120" basis="house"
         note="After two hundred yards he sounds like a smithy, and wishes to lie down in one."/>
  <fault id="filed-teeth" name="Filed teeth" part="animal" found-by="veterinary" modifier="-1" st="-4" ht="-2" worth="0.55" repair="0.45" days="90" basis="house"
         note="The teeth have been filed and stained. Behind them is an animal who remembers the previous dynasty."/>
  <fault id="never-trained" name="War training that never happened" part="animal" needs="war-training" found-by="animal-handling" modifier="-1" untrained="true" worth="0.5" repair="0.3" days="180" basis="house"
         note="You drop a cooking pot. It takes some time to get him down from the roof."/>
  <fault id="spavin" name="Spavin" part="animal" found-by="veterinary" modifier="1" on-drive="true" move="-2" worth="0.7" repair="0.2" days="45" basis="house"
         note="He is lame behind. A pebble has been wedged in the other hoof, so that it evens out."/>
  <fault id="moon-blind" name="Moon-blind" part="animal" found-by="veterinary" modifier="-1" driving="-2" worth="0.65" repair="0.3" days="60" basis="house"
         note="You wave a hand at his left eye. He goes on gazing nobly at the future."/>
  <fault id="poppy-juice" name="Quiet on poppy juice" part="animal" found-by="veterinary" modifier="-2" handling="-4" driving="-1" worth="0.65" repair="0.2" days="60" basis="house"
         note="His pupils are pinpricks and his breath is sweet. The back of his stall has been kicked out, twice."/>
  <fault id="hard-mouth" name="Mouth like a boot" part="animal" found-by="charioteer" on-drive="true" braking="0.5" worth="0.8" repair="0.1" days="30" basis="house"
         note="He takes the reins as the opening of a discussion."/>
  <fault id="jibber" name="Slow to start" part="animal" found-by="animal-handling" on-drive="true" pickup="0.5" worth="0.8" repair="0.1" days="21" basis="house"
         note="He sets off only when a boy walks ahead with a turnip. The boy is not included."/>
  <fault id="biter" name="Biter" part="animal" found-by="animal-handling" modifier="2" handling="-3" worth="0.85" repair="0.08" days="30" basis="house"
         note="Between them, the three stable lads have twenty-six fingers."/>
  <fault id="bakers-round" name="Knows a baker’s round" part="animal" found-by="charioteer" modifier="-1" on-drive="true" move="-1" driving="-1" worth="0.8" repair="0.1" days="40" basis="house"
         note="He slows at every fourth door, and would do so in a rout."/>
  <fault id="worms" name="Worms" part="animal" found-by="veterinary" modifier="1" st="-5" worth="0.85" repair="0.03" days="14" basis="house"
         note="That fine round barrel is not all him."/>
  <fault id="puttied-hoof" name="Sand crack filled with wax" part="animal" found-by="veterinary" move="-1" ht="-1" worth="0.8" repair="0.08" days="50" basis="house"
         note="One hoof is split to the hair and made good with wax. On a hot day it leaves a seal."/>
  <fault id="shadow-shy" name="Afraid of his shadow" part="animal" found-by="animal-handling" on-drive="true" driving="-1" footing="-1" worth="0.8" repair="0.1" days="30" basis="house"
         note="He is only ever shown at noon, and now you have seen why."/>
  <fault id="dyed-coat" name="Dyed coat" part="animal" found-by="animal-handling" modifier="1" reaction="-1" ht="-1" worth="0.85" repair="0.04" days="28" basis="house"
         note="You pat him, and your hand is now a matching colour. Underneath is mange."/>

  <fault id="temple-property" name="Stolen from a temple" part="ownership" found-by="detect-lies" reaction="-4" worth="0.4" repair="0.5" days="7" basis="house"
         note="Under the dirt is a god’s own mark. Passing priests stop talking, and one of them starts to run."/>
  <fault id="pledged" name="Pledged to a moneylender" part="ownership" found-by="detect-lies" reaction="-2" worth="0.55" repair="0.4" days="2" basis="house"
         note="A clay tag, tucked well out of sight, names a sum, a date and two very large nephews."/>
  <fault id="army-issue" name="Army property" part="ownership" found-by="charioteer" modifier="-2" reaction="-3" worth="0.6" repair="0.3" days="30" basis="house"
         note="That is a royal stores number. According to the palace, this was lost at sea."/>
  <fault id="sold-twice" name="Already sold" part="ownership" found-by="detect-lies" reaction="-1" worth="0.6" repair="0.35" days="14" basis="house"
         note="Somebody paid in full on market day, and has only gone to fetch his brothers."/>
  <fault id="ill-omened" name="Known to be unlucky" part="ownership" found-by="detect-lies" reaction="-2" handling="-1" worth="0.75" repair="0.15" days="9" basis="house"
         note="Five owners in three years, and one undertaker, who nods to you in a friendly way."/>

  <fault id="master-built" name="A master’s work" part="body" found-by="carpentry" modifier="-2" body-ht="1.25" max-load="1.1" worth="1.5" basis="house"
         note="Under the grime is the mark of a builder who made six a year, five of them for kings."/>
  <fault id="sprung-floor" name="Sprung floor" part="body" found-by="charioteer" modifier="-1" on-drive="true" footing="1" attack="1" worth="1.3" basis="house"
         note="The floor rides on woven sinew. You could shave at a canter."/>
  <fault id="bronze-bushes" name="Bronze-lined hubs" part="axle" found-by="carpentry" modifier="-1" on-drive="true" move="1" worth="1.35" basis="house"
         note="You give a wheel an idle spin. It is still going when you come back from lunch."/>
  <fault id="great-heart" name="A great heart" part="animal" found-by="veterinary" modifier="-2" st="3" ht="2" worth="1.3" basis="house"
         note="His pulse is as slow as a temple drum. He has never yet been asked for all he has."/>
  <fault id="old-campaigner" name="Wiser than the driver" part="animal" found-by="animal-handling" modifier="-1" on-drive="true" driving="1" handling="2" worth="1.3" basis="house"
         note="You give a foolish order. He waits a moment, and does what you meant."/>
  <fault id="heros-own" name="Once a hero’s" part="ownership" found-by="charioteer" modifier="-3" reaction="2" worth="1.4" basis="house"
         note="An old soldier across the street has stopped, bared his head and begun to cry."/>
</rules>
