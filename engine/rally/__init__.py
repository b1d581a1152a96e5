"""Rally Fally: flying carpets race to four castles over a sky with air pockets."""
