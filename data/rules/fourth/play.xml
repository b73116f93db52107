<?xml version="1.0" encoding="UTF-8"?>
<!-- Changes to the common figures. -->
<rules version="2">
  <constant id="ride-smooth" value="-1" basis="basic-fourth"/>
  <constant id="ride-bad-road" value="-3" basis="basic-fourth"/>
  <constant id="ride-rough" value="-4" basis="basic-fourth"/>
  <constant id="edged-least" value="1" basis="house"/>
  <constant id="default-attribute-most" value="20" basis="basic-fourth"/>
  <constant id="speed-divisor" value="4" basis="basic-fourth"/>
  <constant id="weak-penalty" value="-1" basis="basic-fourth"/>
  <constant id="death-rolls-from" value="1" basis="basic-fourth"/>
  <constant id="dead-at" value="5" basis="basic-fourth"/>

  <constant id="aim-head" value="-7" basis="house"/>
  <constant id="head-wound" value="4" basis="house"/>
  <constant id="aim-wheel" value="-4" basis="basic-fourth"/>
  <constant id="aim-longer" value="2" basis="house"/>
  <constant id="all-out-shot" value="1" basis="house"/>
  <constant id="vehicle-dodge" value="0.5" basis="basic-fourth"/>
  <constant id="cutting-wound" value="1.5" basis="basic-fourth"/>
  <constant id="impaling-wound" value="2" basis="basic-fourth"/>
  <constant id="pierced-thing" value="0.5" basis="house"/>
  <constant id="shock-most" value="4" basis="house"/>
  <constant id="wheel-share" value="0.5" basis="basic-fourth"/>
  <constant id="collision-divisor" value="100" basis="basic-fourth"/>
  <constant id="solid-collision" value="2" basis="basic-fourth"/>
  <constant id="wreck-slide" value="0.3333" basis="basic-fourth"/>

  <constant id="range-0" value="2" basis="basic-fourth"/>
  <constant id="range-1" value="3" basis="basic-fourth"/>
  <constant id="range-2" value="5" basis="basic-fourth"/>
  <constant id="range-3" value="7" basis="basic-fourth"/>
  <constant id="range-4" value="10" basis="basic-fourth"/>
  <constant id="range-5" value="15" basis="basic-fourth"/>
  <constant id="range-6" value="20" basis="basic-fourth"/>
  <constant id="range-7" value="30" basis="basic-fourth"/>
  <constant id="range-8" value="50" basis="basic-fourth"/>
  <constant id="range-9" value="70" basis="basic-fourth"/>
  <constant id="range-10" value="100" basis="basic-fourth"/>
  <constant id="range-11" value="150" basis="basic-fourth"/>
  <constant id="range-12" value="200" basis="basic-fourth"/>
  <constant id="range-13" value="300" basis="basic-fourth"/>

  <!-- A point of Basic Move or of ST counts for about twice what it does in third edition. -->
  <fault id="bent-axle" move="-1" basis="house"/>
  <fault id="broken-wind" move="-2" basis="house"/>
  <fault id="spavin" move="-1" basis="house"/>
  <fault id="filed-teeth" st="-2" basis="house"/>
  <fault id="worms" st="-3" basis="house"/>
  <fault id="great-heart" st="2" basis="house"/>
  <fault id="papyrus-panels" pd="0" basis="house"/>
  <fault id="flapping-panel" pd="0" dr="-1" basis="house"/>
</rules>
