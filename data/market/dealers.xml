<?xml version="1.0" encoding="UTF-8"?>
<!-- All of these numbers are our own. Percentages are whole numbers, and a pair is the least and the most. -->
<dealers version="1">
  <!--
    `asks` is a percentage of what the goods would fetch if all that he says were true, after he has taken off `lures` of
    what his hidden faults cost. `takes` is a percentage of what they are really worth. `owns-up` is his chance of
    declaring each fault, and `virtue` that of a listing having one. They overlap, so that no one price names the dealer.
  -->
  <dealer id="honest" merchant="11" fast-talk="8" asks="78 122" takes="70 88" faults="0 2" owns-up="70" virtue="18" lures="0"/>
  <dealer id="sharp" merchant="13" fast-talk="12" asks="80 132" takes="82 102" faults="0 3" owns-up="35" virtue="14" lures="20"/>
  <dealer id="crooked" merchant="14" fast-talk="15" asks="82 139" takes="98 120" faults="1 4" owns-up="20" virtue="10" lures="50"/>

  <!--
    `slips` is the chance that a pitch talks round a hidden fault, and `marvels` that a team is of a breed which house
    rules have added. Nobody asks more than `most-of-new` of the new price. The last of a lot asks no more than `cheap`.
    What asks under `humble` has a humble past, and what asks over `grand` may have a grand one.
  -->
  <trade slips="35" marvels="60" most-of-new="97" cheap="1000" humble="1500" grand="8000"/>

  <!-- No sign or motto depends on the dealer's honesty, so none gives it away. -->
  <lines id="sign">
    {dealer}’s Wheel and Hoof
    {dealer}’s Nearly New
    {dealer}’s Yard
    {dealer} and Sons
    {dealer} and Daughters
    Honest {dealer}’s
    {dealer}’s Second Wind
    {dealer}’s House of Axles
    Smiling {dealer}’s
    {dealer}’s Previously Victorious
    {dealer}’s Hardly Used
    {dealer} of the North Gate
    {dealer}’s Spoke and Bridle
    {dealer} and Nephew
    Old {dealer}’s
    {dealer}’s Rolling Stock
    {dealer}’s Chariot Exchange
    Lucky {dealer}’s
    {dealer}’s Last Stop
    {dealer}’s Pole Position
  </lines>
  <lines id="motto">
    No reasonable offer overheard.
    Under the same management since the last siege.
    You have tried the rest, and they are my cousins.
    Every wheel counted by hand.
    As seen from a distance by royalty.
    We stand behind everything we sell. It is safer than in front.
    Why walk?
    Never knowingly prosecuted.
    Our customers never come back, so they must be satisfied.
    Third gate on the left, upwind of the tannery.
    Goats taken in part exchange.
    Ask about our terms, and our terms’ terms.
    If it is not here, it has been sold.
    All our horses have been spoken to.
    Established since before the flood, and dried out since.
    No sale too final.
    Browsing is free. Leaving is negotiable.
    By appointment to several late kings.
    We will not be undersold, or found after dark.
    Two wheels good.
    Children and oracles must be kept on a lead.
    Come for the shade, stay for the terms.
    The price is on the tablet, and the tablet is still wet.
    A friend in the trade.
  </lines>
</dealers>
