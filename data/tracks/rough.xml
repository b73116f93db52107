<?xml version="1.0" encoding="UTF-8"?>
<track version="1" name="Rough course" laps="2" width="26" look="country">
  <description>Two laps of open country, over stones, ruts and a dry river. A good driver counts for more than a fast team.</description>
  <straight name="the meadow" length="90"/>
  <straight name="the stony ground" length="60" rough="yes"/>
  <straight name="the approach" length="30"/>
  <bend name="the turning stump" radius="14" degrees="180"/>
  <straight name="the slope" length="20"/>
  <bend name="the gully" radius="24" degrees="50" turn="right"/>
  <straight name="the dry river" length="68" rough="yes"/>
  <bend name="the old tomb" radius="18" degrees="100"/>
  <straight name="the ridge" length="60"/>
  <bend name="the olive grove" radius="30" degrees="50" turn="right"/>
  <straight name="the ruts" length="40" rough="yes"/>
  <bend name="the well" radius="16" degrees="180"/>
  <straight name="the run to the line" length="65"/>
</track>
