<?xml version="1.0" encoding="UTF-8"?>
<track version="1" name="Roman circus" laps="7" width="38" look="circus">
  <description>Seven laps of raked sand about a central barrier. Speed wins the straights, and nerve the two hairpins.</description>
  <straight name="the home straight" length="150"/>
  <bend name="the far turn" radius="10" degrees="180"/>
  <straight name="the back straight" length="300"/>
  <bend name="the near turn" radius="10" degrees="180"/>
  <straight name="the run to the line" length="150"/>
</track>
