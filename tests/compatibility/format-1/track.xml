<?xml version="1.0" encoding="UTF-8"?>
<track version="1" name="Village oval" laps="3" width="20" look="country">
  <description>Clockwise, twice past the pond.</description>
  <straight name="the street" length="120.5"/>
  <bend name="the pond" radius="15" degrees="60" turn="right" rough="yes"/>
  <bend radius="15" degrees="120" turn="right"/>
  <straight name="the stubble" length="120.5" rough="yes"/>
  <bend radius="15" turn="right"/>
</track>
