<?xml version="1.0" encoding="UTF-8"?>
<rules version="2">
  <barding id="felt" name="Felt" pd="1" dr="1" covers="torso" weight="14" price="120" look="cloth" colour="#b5483a" basis="house" basis-of="pd:notes dr:notes"/>
  <barding id="leather-apron" name="Leather apron" pd="2" dr="2" covers="front only" weight="12" price="260" look="apron" colour="#7a4a28" basis="house" basis-of="pd:notes dr:notes"/>
  <barding id="bronze-scale" name="Bronze scale" pd="3" dr="4" covers="torso, neck" weight="60" price="480" look="scale" colour="#c8963e" basis="house" basis-of="pd:notes dr:notes"/>

  <harness id="rope" name="Rope" factor="0.5" weight="9" price="30" look="rope" basis="vehicles" basis-of="factor:basic"/>
  <harness id="yoke" name="Yoke" tl="1" factor="0.75" weight="30" price="150" look="yoke" basis="vehicles" basis-of="factor:notes tl:notes"/>
  <harness id="collar" name="Collar" tl="3" factor="1" weight="30" price="300" look="collar" basis="vehicles" basis-of="factor:house"/>

  <constant id="faster-price" name="Animal price: times, per point of Move above the breed" value="2" least="1" most="10" basis="house"/>
  <constant id="slower-discount" name="Animal price: share off, per point of Move below" value="0.1" least="0" most="1" basis="house"/>
  <constant id="slower-discount-most" name="Animal price: largest share off" value="0.9" least="0" most="1" basis="house"/>
  <constant id="war-trained-price" name="Animal price: times, if war-trained" value="2" least="0" most="100" basis="basic"/>
  <constant id="untrained-control" name="To control an untrained animal in battle" value="-3" least="-30" most="0" basis="basic"/>
  <constant id="animal-size" name="To hit a horse" value="1" least="-30" most="30" basis="vehicles"/>
  <constant id="two-wheel-divisor" name="Burden: divisor on two wheels" value="10" least="1" basis="basic"/>
  <constant id="four-wheel-divisor" name="Burden: divisor on four wheels" value="20" least="1" basis="basic"/>
  <constant id="road-divisor" name="Burden: further divisor on a good road" value="2" least="1" basis="basic"/>
  <constant id="mph-per-move" name="Top speed: mph per point of Move" value="2" least="0.1" most="100" basis="notes"/>
  <constant id="deceleration" name="Deceleration, mph/s" value="10" least="0.1" basis="notes"/>
  <constant id="heavy-weight" name="A chariot is heavy above this loaded weight, lb" value="1000" least="0" most="1000000" basis="house"/>
  <constant id="heavy-deceleration" name="Deceleration when heavy, mph/s" value="5" least="0.1" basis="house"/>
  <constant id="manoeuvre-rating" name="Manoeuvre Rating, G" value="0.25" least="0.01" most="100" basis="notes"/>
  <constant id="gravity" name="One G, yards/s/s" value="10.7" least="0.1" most="1000" basis="notes"/>
  <constant id="safe-turn" name="Safe turn at speed, degrees" value="15" least="0" most="360" basis="notes"/>
  <constant id="safe-turn-speed" name="Turns are limited above, mph" value="10" basis="notes"/>
  <constant id="walk" name="Walk: share of Move" value="0.25" least="0" most="1" basis="house"/>
  <constant id="trot" name="Trot: share of Move" value="0.5" least="0" most="1" basis="house"/>
  <constant id="canter" name="Canter: share of Move" value="0.75" least="0" most="1" basis="house"/>
  <constant id="gallop" name="Gallop: share of Move" value="1" least="0" most="1" basis="house"/>
</rules>
