<?xml version="1.0" encoding="UTF-8"?>
<!-- What a file of format 1 can say. One that says nothing else is written as version 1. This never changes. -->
<format version="1">
  <element name="chariot" attributes="name tl quantity version"/>
  <element name="design" attributes="name tl quantity version"/>
  <element name="campaign" attributes="version name purse"/>
  <element name="body" attributes="volume wheels spokes wheel-height reins-dr style colour wounds reins-wounds"/>
  <element name="animal" attributes="id count name st dx iq ht move war-trained barding wounds version"/>
  <element name="place" attributes="role skill wounds"/>
  <element name="character" attributes="name role st dx iq ht weight budget wage wounds version"/>
  <element name="trait" attributes="id name level points"/>
  <element name="skill" attributes="id name points level attribute difficulty"/>
  <element name="item" attributes="id name count price weight"/>
  <element name="listing" attributes="number asking offer firm"/>

  <rule name="animal"
        attributes="st dx iq ht move air-move water-move dr handling driving look price tl colour id new name note basis basis-of"
        ids="line-horse royal-horse racing-horse early-horse onager pony saddle-horse donkey mule ox"/>
  <rule name="barding"
        attributes="weight pd dr covers look price tl colour id new name note basis basis-of"
        ids="felt leather-apron bronze-scale"/>
  <rule name="harness"
        attributes="weight factor look price tl colour id new name note basis basis-of"
        ids="rope yoke collar"/>
  <rule name="material"
        attributes="weight pd dr look price tl colour id new name note basis basis-of"
        ids="leather felt hide wicker wood reinforced"/>
  <rule name="fitting"
        attributes="weight most space move air water look price tl colour id new name note basis basis-of"
        ids="seat wheel-scythes fixed-spear parasol slung-shield"/>
  <rule name="item"
        attributes="weight covers pd dr skill parry ammunition look price tl colour id new name note basis basis-of"
        ids="spear long-spear javelin pike glaive shortsword broadsword axe mace knife whip short-bow bow
             composite-bow sling arrow quiver cloth-suit leather-suit scale-suit cloth-torso leather-torso scale-torso
             bronze-breastplate cloth-cap leather-helm pot-helm small-shield medium-shield large-shield"/>
  <rule name="attack"
        attributes="item skill base adds type most hands min-st parry min-reach max-reach ss acc half-range max-range id new name note basis basis-of"
        ids="spear-one-hand spear-two-hands spear-thrown long-spear-one-hand long-spear-two-hands javelin-thrust
             javelin-thrown pike-two-hands glaive-swing glaive-thrust shortsword-swing shortsword-thrust
             broadsword-swing broadsword-thrust axe mace knife-swing knife-thrust whip short-bow bow composite-bow
             sling"/>
  <rule name="trait"
        attributes="points levelled animal-bonus skill skill-bonus defence dr id new name note basis basis-of"
        ids="animal-empathy absolute-timing fit high-pain-threshold ambidexterity toughness literacy combat-reflexes
             perfect-balance danger-sense peripheral-vision luck daredevil acute-vision fearlessness strong-will
             alertness charisma status military-rank stubbornness truthfulness overconfidence impulsiveness bad-temper
             bloodlust honesty cowardice berserk glory-hound greed one-eye"/>
  <rule name="skill"
        attributes="attribute difficulty animal defaults routine needs needs-level id new name note basis basis-of"
        ids="charioteer chariot-warrior teamster animal-handling riding veterinary acrobatics jumping bow sling whip
             spear spear-throwing polearm axe-mace shortsword broadsword knife shield tactics leadership detect-lies
             merchant fast-talk carpentry leatherworking"/>
  <rule name="fault"
        attributes="part needs found-by on-drive untrained days weight modifier move st ht pd dr reins-dr driving footing attack handling reaction worth repair body-ht max-load pull pickup braking id new name note basis basis-of"
        ids="woodworm rotten-floor two-wrecks green-timber loose-rail river-silt bees oval-wheel glued-spokes
             odd-wheels slipping-tyre wax-linchpin cracked-axle bent-axle shrieking-hubs binding-hub spliced-pole
             warped-pole short-pole perished-reins choking-yoke mouse-eaten crossed-reins papyrus-panels plugged-holes
             flapping-panel enemy-colours broken-wind filed-teeth never-trained spavin moon-blind poppy-juice
             hard-mouth jibber biter bakers-round worms puttied-hoof shadow-shy dyed-coat temple-property pledged
             army-issue sold-twice ill-omened master-built sprung-floor bronze-bushes great-heart old-campaigner
             heros-own"/>
  <rule name="size"
        attributes="up-to ht face id new name note basis basis-of"
        ids="11 17 24 31 44 68 95 100"/>
  <rule name="encumbrance"
        attributes="team-limit team-move gear-limit gear-move id new name note basis basis-of"
        ids="none light medium heavy extra-heavy maximum"/>
  <rule name="score"
        attributes="points thrust swing id new name note basis basis-of"
        ids="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30"/>
  <rule name="skill-cost"
        attributes="physical mental id new name note basis basis-of"
        ids="0 1 2 3 4 5 6"/>
  <rule name="constant"
        attributes="value least most id new name note basis basis-of"
        ids="unfamiliar-team wild-team reins-at-belt caught-reins catch-reins calm-charioteer calm-wounds-step
             calm-again bad-failure rough-attack snap-shot edged-least trick-margin pole-balance pole-attack
             leap-attack leap-defence jump-step jump-off-attacking landing-acrobatics landing-dx landing-jumping
             landing-damage fall-step fall-adds fall-acrobatics fall-dx fall-jumping jump-on-outrun jump-on-no-grip
             run-over-dice charge-reach charge-free-speed charge-step charge-damage-step charge-stuck scythe-aim
             scythe-momentum scythe-least scythe-most fixed-spear-aim fixed-spear-step range-0 range-1 range-2 range-3
             range-4 range-5 range-6 range-7 range-8 range-9 range-10 range-11 range-12 range-13 physical-step
             mental-step easy-start average-start hard-start default-attribute-most speed-divisor reeling-ht
             weak-penalty fourth-hp fourth-handling fourth-heavy-handling fourth-cart-handling fourth-stability
             fourth-cart-stability fourth-ht fourth-acceleration fourth-top-speed chariot-ageing animal-ageing
             animal-prime ageing-most light-wear-worth heavy-wear-worth severe-wear-worth light-wear-ht heavy-wear-ht
             severe-wear-ht bargain-price fair-price dear-price dealer-pays test-drive lies-step leverage
             leverage-most haggle-rounds haggle-win haggle-margin haggle-offence race-cautious-pace race-steady-pace
             race-reckless-pace race-cautious-contest race-steady-contest race-reckless-contest race-cautious-baulk
             race-steady-baulk race-reckless-baulk race-start-delay race-pack-gap race-ahead race-abreast race-lane
             race-speed-step race-rough-speed race-rough-control race-crowded race-check-pace race-mishap-margin
             race-axle-from race-wheel-from race-axle-pace race-reins-stop faster-price slower-discount
             slower-discount-most war-trained-price untrained-control animal-size animal-dodge-most two-wheel-divisor
             four-wheel-divisor road-divisor least-team-move mph-per-move acceleration deceleration heavy-weight
             heavy-deceleration manoeuvre-rating gravity safe-turn safe-turn-speed walk trot canter gallop lame-ht
             body-weight body-price wheels-weight wheels-price max-load overload-error place-weight frame-space
             crew-space panel-cover frame-cover reins-ht small-body small-body-size large-body-size usual-least-volume
             usual-most-volume usual-most-crew"/>

  <words name="attribute" of="skill" values="st dx iq ht"/>
  <words name="difficulty" of="skill" values="easy average hard"/>
  <words name="covers" of="item" values="none head torso torso-front suit shield"/>
  <words name="base" of="attack" values="thr sw"/>
  <words name="type" of="attack" values="cr cut imp"/>
  <words name="needs" of="fault" values="nothing spokes war-training"/>
  <words name="step" of="tried" values="carpentry charioteer animal-handling veterinary test-drive detect-lies haggle"/>
</format>
