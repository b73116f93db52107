<?xml version="1.0" encoding="UTF-8"?>
<character version="2" edition="4" name="Og" role="warrior" st="45" dx="9" iq="8" ht="13"/>
