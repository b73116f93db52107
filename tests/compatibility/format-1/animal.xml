<animal version="1" id="mule" name="Second Thoughts" st="44" move="8" barding="felt"/>
