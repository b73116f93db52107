<?xml version="1.0" encoding="UTF-8"?>
<!-- All of these numbers are our own. Percentages are whole numbers, and a pair is the least and the most. -->
<dealers version="1">
  <!--
    `asks` is a percentage of what the goods would fetch if all that he says were true, and `takes` of what they are
    really worth. `owns-up` is his chance of declaring each fault, and `virtue` that of a listing having one.
  -->
  <dealer id="honest" merchant="11" fast-talk="8" asks="100 112" takes="88 96" faults="0 2" owns-up="80" virtue="18"/>
  <dealer id="sharp" merchant="13" fast-talk="12" asks="115 135" takes="98 108" faults="0 3" owns-up="20" virtue="14"/>
  <dealer id="crooked" merchant="14" fast-talk="15" asks="130 165" takes="112 130" faults="1 4" owns-up="0" virtue="10"/>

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
  </lines>
</dealers>
