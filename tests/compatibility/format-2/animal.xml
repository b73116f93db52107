<?xml version="1.0" encoding="UTF-8"?>
<animal version="2" edition="4" id="donkey" name="Thistle"/>
