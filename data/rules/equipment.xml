<?xml version="1.0" encoding="UTF-8"?>
<rules version="1">
  <item id="spear" name="Spear" price="40" weight="4" look="spear" basis="basic"/>
  <attack id="spear-one-hand" name="one hand" item="spear" skill="spear" base="thr" adds="2" type="imp" min-st="9" min-reach="1" max-reach="1" basis="basic"/>
  <attack id="spear-two-hands" name="two hands" item="spear" skill="spear" base="thr" adds="3" type="imp" min-st="9" min-reach="1" max-reach="2" hands="2" basis="basic"/>
  <attack id="spear-thrown" name="thrown" item="spear" skill="spear-throwing" base="thr" adds="3" type="imp" min-st="9" ss="11" acc="2" half-range="1" max-range="1.5" basis="basic"/>
  <item id="long-spear" name="Long spear" price="60" weight="5" look="long-spear" basis="basic"/>
  <attack id="long-spear-one-hand" name="one hand" item="long-spear" skill="spear" base="thr" adds="2" type="imp" min-st="10" min-reach="2" max-reach="3" basis="basic"/>
  <attack id="long-spear-two-hands" name="two hands" item="long-spear" skill="spear" base="thr" adds="3" type="imp" min-st="10" min-reach="2" max-reach="3" hands="2" basis="basic"/>
  <item id="javelin" name="Javelin" price="30" weight="2" ammunition="true" look="javelin" basis="basic"/>
  <attack id="javelin-thrust" name="thrust" item="javelin" skill="spear" base="thr" adds="1" type="imp" min-reach="1" max-reach="1" basis="basic"/>
  <attack id="javelin-thrown" name="thrown" item="javelin" skill="spear-throwing" base="thr" adds="1" type="imp" min-st="7" ss="10" acc="3" half-range="1.5" max-range="2.5" basis="basic"/>
  <item id="pike" name="Pike" price="80" weight="13" look="pike" basis="house"/>
  <attack id="pike-two-hands" name="two hands" item="pike" skill="spear" base="thr" adds="3" type="imp" min-st="12" min-reach="4" max-reach="5" hands="2" basis="house"/>
  <item id="glaive" name="Glaive" price="100" weight="8" look="glaive" basis="basic"/>
  <attack id="glaive-swing" name="swing" item="glaive" skill="polearm" base="sw" adds="3" type="cut" min-st="11" min-reach="2" max-reach="3" hands="2" basis="basic"/>
  <attack id="glaive-thrust" name="thrust" item="glaive" skill="polearm" base="thr" adds="3" type="imp" min-st="11" min-reach="1" max-reach="3" hands="2" basis="basic"/>
  <item id="shortsword" name="Shortsword" price="400" weight="2" look="sword" basis="basic"/>
  <attack id="shortsword-swing" name="swing" item="shortsword" skill="shortsword" base="sw" adds="0" type="cut" min-st="7" min-reach="1" max-reach="1" basis="basic"/>
  <attack id="shortsword-thrust" name="thrust" item="shortsword" skill="shortsword" base="thr" adds="0" type="imp" min-st="7" min-reach="1" max-reach="1" basis="basic"/>
  <item id="broadsword" name="Broadsword" price="500" weight="3" look="sword" basis="basic"/>
  <attack id="broadsword-swing" name="swing" item="broadsword" skill="broadsword" base="sw" adds="1" type="cut" min-st="10" min-reach="1" max-reach="1" basis="basic"/>
  <attack id="broadsword-thrust" name="thrust" item="broadsword" skill="broadsword" base="thr" adds="1" type="cr" min-st="10" min-reach="1" max-reach="1" basis="basic"/>
  <item id="axe" name="Axe" price="50" weight="4" look="axe" basis="basic"/>
  <attack id="axe" item="axe" skill="axe-mace" base="sw" adds="2" type="cut" min-st="12" min-reach="1" max-reach="1" basis="basic"/>
  <item id="mace" name="Mace" price="50" weight="5" look="mace" basis="basic"/>
  <attack id="mace" item="mace" skill="axe-mace" base="sw" adds="3" type="cr" min-st="12" min-reach="1" max-reach="1" basis="basic"/>
  <item id="knife" name="Knife" price="40" weight="1" look="knife" basis="basic"/>
  <attack id="knife-swing" name="swing" item="knife" skill="knife" base="sw" adds="-2" type="cut" min-reach="0" max-reach="1" most="1d+2" parry="-1" basis="basic"/>
  <attack id="knife-thrust" name="thrust" item="knife" skill="knife" base="thr" adds="0" type="imp" min-reach="0" max-reach="0" most="1d+2" parry="-1" basis="basic"/>
  <item id="whip" name="Whip" price="40" weight="4" look="whip" basis="basic"/>
  <attack id="whip" item="whip" skill="whip" base="sw" adds="-2" type="cr" min-st="10" min-reach="1" max-reach="2" most="1d-1" basis="basic"/>
  <item id="short-bow" name="Short bow" price="50" weight="2" look="bow" basis="basic"/>
  <attack id="short-bow" item="short-bow" skill="bow" base="thr" adds="0" type="imp" min-st="7" ss="12" acc="1" half-range="10" max-range="15" hands="2" most="1d+3" basis="basic"/>
  <item id="bow" name="Bow" price="100" weight="2" look="bow" basis="basic"/>
  <attack id="bow" item="bow" skill="bow" base="thr" adds="1" type="imp" min-st="10" ss="13" acc="2" half-range="15" max-range="20" hands="2" most="1d+4" basis="basic"/>
  <item id="composite-bow" name="Composite bow" price="900" weight="4" look="bow" basis="basic"/>
  <attack id="composite-bow" item="composite-bow" skill="bow" base="thr" adds="3" type="imp" min-st="10" ss="14" acc="3" half-range="20" max-range="25" hands="2" most="1d+4" basis="basic"/>
  <item id="sling" name="Sling" price="10" weight="0.5" look="sling" basis="basic"/>
  <attack id="sling" item="sling" skill="sling" base="sw" adds="0" type="cr" ss="12" acc="0" half-range="6" max-range="10" basis="basic"/>

  <item id="arrow" name="Arrow" price="2" weight="0.125" ammunition="true" look="arrow" basis="basic"/>
  <item id="quiver" name="Quiver" price="10" weight="0.5" look="quiver" basis="basic"/>

  <item id="cloth-suit" name="Cloth suit" price="180" weight="14" covers="suit" pd="1" dr="1" look="cloth" basis="basic"/>
  <item id="leather-suit" name="Leather suit" price="350" weight="20" covers="suit" pd="2" dr="2" look="leather" basis="basic"/>
  <item id="scale-suit" name="Scale suit" price="750" weight="50" covers="suit" pd="3" dr="4" tl="2" look="scale" basis="basic"/>
  <item id="cloth-torso" name="Cloth torso" price="30" weight="6" covers="torso" pd="1" dr="1" look="cloth" basis="basic"/>
  <item id="leather-torso" name="Leather torso" price="100" weight="10" covers="torso" pd="2" dr="2" look="leather" basis="basic"/>
  <item id="scale-torso" name="Scale torso" price="420" weight="35" covers="torso" pd="3" dr="4" look="scale" basis="basic"/>
  <item id="bronze-breastplate" name="Bronze breastplate" price="400" weight="20" covers="torso-front" pd="4" dr="4" look="plate" basis="basic"/>
  <item id="cloth-cap" name="Cloth cap" price="5" weight="0" covers="head" pd="1" dr="1" look="cap" basis="basic"/>
  <item id="leather-helm" name="Leather helm" price="20" weight="0" covers="head" pd="2" dr="2" look="cap" basis="basic"/>
  <item id="pot-helm" name="Pot helm" price="100" weight="5" covers="head" pd="3" dr="4" look="helmet" basis="basic"/>
  <item id="small-shield" name="Small shield" price="40" weight="8" covers="shield" pd="2" look="shield" basis="basic"/>
  <item id="medium-shield" name="Medium shield" price="60" weight="15" covers="shield" pd="3" look="shield" basis="basic"/>
  <item id="large-shield" name="Large shield" price="90" weight="25" covers="shield" pd="4" skill="-2" parry="-1" look="shield" basis="basic"/>
</rules>
