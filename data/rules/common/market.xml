<?xml version="1.0" encoding="UTF-8"?>
<rules version="1">
  <constant id="chariot-ageing" name="Used chariot: share of value lost a year" value="0.03" least="0" most="1" basis="house"/>
  <constant id="animal-ageing" name="Used animal: share of value lost a year past its prime" value="0.06" least="0" most="1" basis="house"/>
  <constant id="animal-prime" name="An animal is in its prime up to, years" value="7" least="0" most="1000" basis="house"/>
  <constant id="ageing-most" name="Largest share of value lost to age" value="0.6" least="0" most="1" basis="house"/>
  <constant id="light-wear-worth" name="Light wear: value times" value="0.9" least="0" most="1" basis="house"/>
  <constant id="heavy-wear-worth" name="Heavy wear: value times" value="0.75" least="0" most="1" basis="house"/>
  <constant id="severe-wear-worth" name="Severe wear: value times" value="0.55" least="0" most="1" basis="house"/>
  <constant id="light-wear-ht" name="Light wear: HT times" value="1" least="0" most="1" basis="house"/>
  <constant id="heavy-wear-ht" name="Heavy wear: HT times" value="0.9" least="0" most="1" basis="house"/>
  <constant id="severe-wear-ht" name="Severe wear: HT times" value="0.75" least="0" most="1" basis="house"/>

  <constant id="bargain-price" name="A bargain is up to the fair price times" value="0.85" least="0" most="100" basis="house"/>
  <constant id="fair-price" name="A fair deal is up to the fair price times" value="1.1" least="0" most="100" basis="house"/>
  <constant id="dear-price" name="Dear is up to the fair price times" value="1.4" least="0" most="100" basis="house"/>
  <constant id="dealer-pays" name="A dealer pays the fair price times" value="0.6" least="0" most="1" basis="house"/>

  <constant id="test-drive" name="To find a fault that shows on a test drive" value="3" least="-30" most="30" basis="house"/>
  <constant id="lies-step" name="Detect Lies: one more fault for each margin of" value="3" least="1" most="100" basis="house"/>
  <constant id="leverage" name="Haggling: bonus for each fault found" value="1" least="0" most="30" basis="house"/>
  <constant id="leverage-most" name="Haggling: largest bonus from faults" value="4" least="0" most="30" basis="house"/>
  <constant id="haggle-rounds" name="Haggling: rounds" value="3" least="1" most="20" basis="house"/>
  <constant id="haggle-win" name="Haggling: share of the dealer’s room given up for a win" value="0.2" least="0" most="1" basis="house"/>
  <constant id="haggle-margin" name="Haggling: further share for each point of margin" value="0.1" least="0" most="1" basis="house"/>
  <constant id="haggle-most" name="Haggling: largest share given up in one round" value="0.8" least="0" most="1" basis="house"/>
  <constant id="haggle-mood" name="Haggling: part of that withheld for each point that a hidden die is under 6" value="0.1" least="0" most="0.2" basis="house"/>
  <constant id="offer-share" name="An offer is taken if it asks no more of the dealer’s room than" value="0.5" least="0" most="1" basis="house"/>
  <constant id="offer-insult" name="An offer ends the haggling if it is under the price times" value="0.5" least="0" most="1" basis="house"/>
  <constant id="appraise-error" name="Judging a price: error for each point of failure" value="0.1" least="0" most="1" basis="house"/>
  <constant id="haggle-offence" name="Haggling ends on losing by" value="5" least="1" most="100" basis="house"/>
</rules>
